"""Counts the words on which the readers and Pandoc differ."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.measure import show
from benchmarks.pandoc import plain, second_look
from benchmarks.pandoc.tree import UnreadableError
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace.files.reading import read_text
from foreword_pack.tokens import fold, is_word, tokenize


class Words(NamedTuple):
    """The uses of each word in a file's prose."""

    ours: Counter[str]
    plain: Counter[str]
    helped: Counter[str]  # by either of Pandoc's looks

    @property
    def missed(self) -> Counter[str]:
        return self.plain - self.ours

    @property
    def extra(self) -> Counter[str]:
        return self.ours - self.helped


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--worst", default=0, help="Show the words that differ in this many files of each format.")
def main(folder: Path, worst: int) -> None:
    """Compare the words of each file under FOLDER with those that Pandoc takes for prose."""
    for syntax in plain.READERS:
        if paths := sorted(path for path in folder.rglob("*") if Syntax.of_file(path) is syntax):
            _compare(paths, syntax, worst)


def _compare(paths: list[Path], syntax: Syntax, worst: int) -> None:
    files = {}
    for path in paths:
        with suppress(UnreadableError):
            files[path] = _words(read_text(path), syntax)
    total = sum(words.plain.total() for words in files.values())
    print(f"{syntax.name}: Pandoc reads {len(files)} of {len(paths)} files, and finds {total:,} words")
    _show_agreement("plain", [(words.ours, words.plain) for words in files.values()])
    _show_agreement("second look", [(words.ours, words.helped) for words in files.values()])
    for path in sorted(files, key=lambda path: -(files[path].missed + files[path].extra).total())[:worst]:
        print(f"  {path}")
        for name, words in ("missed", files[path].missed), ("extra", files[path].extra):
            print(f"    {words.total()} {name}:", *(f"{word}×{n}" for word, n in words.most_common(12)))


def _show_agreement(look: str, pairs: list[tuple[Counter[str], Counter[str]]]) -> None:
    if shared := sum((ours & theirs).total() for ours, theirs in pairs):
        ours, theirs = (sum(map(Counter.total, side)) for side in zip(*pairs, strict=True))
        show(f"{look}: of its prose, prose to us", 100 * shared / theirs, "%")
        show(f"{look}: of ours, not prose to it", 100 * (1 - shared / ours), "%")


def _words(text: str, syntax: Syntax) -> Words:
    seen = _counted(plain.prose(text, syntax))
    return Words(_counted(extract(text, syntax)), seen, seen | _counted(second_look.prose(text, syntax)))


def _counted(prose: str) -> Counter[str]:
    return Counter(fold(token) for token in tokenize(prose) if is_word(token))


if __name__ == "__main__":
    main()
