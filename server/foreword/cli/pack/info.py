import json
from dataclasses import asdict

import click

from foreword.cli.pack.options import pack_path


@click.command()
@click.argument("pack", default="en")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def info(pack: str, as_json: bool) -> None:
    """Describe PACK, by default the English one."""
    from rich.filesize import decimal

    from foreword_pack.format import VERSION
    from foreword_pack.reader import Pack
    from foreword_pack.rules import DEFAULT_RULES

    with Pack.open(pack_path(pack)) as opened:
        path, about, rules = opened.path, opened.info, opened.rules
    size = path.stat().st_size
    stated = {} if rules is DEFAULT_RULES else {name: len(entries) for name, entries in vars(rules).items()}
    if as_json:
        facts = {"path": str(path), "bytes": size, "format": VERSION, **asdict(about), "rules": stated}
        click.echo(json.dumps(facts, indent=2))
        return
    lines = [
        ("File", f"{path} ({decimal(size)}, format {VERSION})"),
        ("Language", about.language or "not stated"),
        ("Rules", ", ".join(f"{name} {count:,}" for name, count in stated.items()) or "the default"),
        ("Order", str(about.order)),
        ("Smoothing", about.smoothing + ("" if about.normalized else " (scores, not probabilities)")),
        ("Built from", f"{about.tokens:,} tokens" if about.tokens else "not stated"),
        *((f"{order}-grams", f"{count:,}") for order, count in enumerate(about.ngrams, 1)),
        *(("Source", source) for source in about.sources),
        *(("Licence", licence) for licence in about.licences),
    ]
    for label, value in lines:
        # A stranger wrote the metadata, and a terminal obeys control characters.
        click.echo(f"{label:<11} " + "".join(char if char.isprintable() else " " for char in value))
