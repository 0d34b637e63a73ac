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

    with Pack.open(pack_path(pack)) as opened:
        path, about = opened.path, opened.info
    size = path.stat().st_size
    if as_json:
        click.echo(
            json.dumps({"path": str(path), "bytes": size, "format": VERSION, **asdict(about)}, indent=2)
        )
        return
    lines = [
        ("File", f"{path} ({decimal(size)}, format {VERSION})"),
        ("Language", about.language or "not stated"),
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
