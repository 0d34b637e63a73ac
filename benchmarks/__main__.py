import tempfile
from pathlib import Path

import click

from benchmarks.background import changes, indexing
from benchmarks.commands import commands
from benchmarks.comments import comments
from benchmarks.leaks import leaks
from benchmarks.misspellings import misspellings
from benchmarks.neural import neural
from benchmarks.serving import documents, endurance, formats, keys, revising, start_up

_PARTS = {
    part.__name__: part
    for part in (
        *(start_up, keys, revising, documents, formats, comments, indexing, changes, endurance),
        *(neural, commands, leaks, misspellings),
    )
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(_PARTS)))
def main(names: tuple[str, ...]) -> None:
    """Run some parts, or all."""
    for name in names or _PARTS:
        print(name)
        with tempfile.TemporaryDirectory() as scratch:
            _PARTS[name](Path(scratch))


main()
