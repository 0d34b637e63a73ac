import json

import click

from foreword.cli.options import with_settings
from foreword.workspace.settings import Settings


@click.command("suggest")
@click.argument("text")
@click.option(
    "-n", "count", type=click.IntRange(min=1), default=8, show_default=True, help="How many, up to 24."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@with_settings
def command(text: str, count: int, as_json: bool, settings: Settings) -> None:
    """Print what may come at the end of TEXT, which is read as Markdown."""
    from foreword.cli.terminal import Terminal

    problems: list[str] = []
    items = Terminal(settings, problems.append).suggest(text, count)
    if problems:
        raise click.ClickException(" ".join(problems))
    if as_json:
        click.echo(json.dumps([item._asdict() for item in items]))
        return
    width = max((len(item.text) for item in items), default=0)
    for item in items:
        click.echo(f"{item.text:{width}}  {item.detail}")
