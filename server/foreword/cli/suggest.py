import json

import click

from foreword.settings import ENGLISH, Settings


@click.command("suggest")
@click.argument("text")
@click.option("-n", "count", type=click.IntRange(1, 24), default=8, show_default=True, help="How many.")
@click.option(
    "--pack", "packs", metavar="FILE", multiple=True, help=f'A pack to use; "{ENGLISH}" is the default.'
)
@click.option("--notes", metavar="FOLDER", multiple=True, help="A folder of your own writing to learn from.")
@click.option("--neural", is_flag=True, help="Use the local language model too.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(
    text: str, count: int, packs: tuple[str, ...], notes: tuple[str, ...], neural: bool, as_json: bool
) -> None:
    """Print what may come at the end of TEXT, which is read as Markdown."""
    from foreword.assistant import Assistant
    from foreword.text.cursor import cursor_at
    from foreword.text.document import Document
    from foreword.text.syntax import Syntax
    from foreword.worker import Worker

    def fail(complaint: str) -> None:
        raise click.ClickException(complaint)

    worker, document = Worker(), Document(text, Syntax.MARKDOWN)
    assistant = Assistant(Settings(packs=packs or (ENGLISH,), notes=notes, neural=neural), [], worker, fail)
    worker.wait()
    cursor = cursor_at(document, document.end)
    items = assistant.menu(cursor, count) if cursor else []
    if as_json:
        click.echo(json.dumps([item._asdict() for item in items]))
        return
    width = max((len(item.text) for item in items), default=0)
    for item in items:
        click.echo(f"{item.text:{width}}  {item.detail}")
