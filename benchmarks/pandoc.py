"""Holds the readers to Pandoc, on a folder of real files: `python -m benchmarks.pandoc FOLDER`."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from benchmarks.measure import show
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword.workspace.files.reading import read_text
from foreword_pack.tokens import OPAQUE, fold, is_word, tokenize

_PANDOC_FORMATS = {
    Syntax.MARKDOWN: "markdown-smart+lists_without_preceding_blankline",
    Syntax.LATEX: "latex",
    Syntax.TYPST: "typst",
    Syntax.RST: "rst",
    Syntax.ORG: "org",
    Syntax.ASCIIDOC: "asciidoc",
}
_PROSE_FIELDS = ("title", "subtitle", "description", "abstract")
_NOT_PROSE = {"Code", "CodeBlock", "Math", "RawInline", "RawBlock", "Cite"}
_WITHIN_WORDS = {"Emph", "Strong", "Underline", "Strikeout", "SmallCaps", "Span", "Link"}
_PATIENCE_S = 60

# Pandoc has no packages, and drops all that follows `#show: set`.
_BEYOND_PANDOC = re.compile(r"(?m)^\s*#(?:(?:import|include)\b(?:[^\n(]|\([^)]*\))*|show: *set\b.*)")
_UNDEFINED = re.compile(r'Identifier "([\w-]+)" not found')
_STAND_IN = "#let {}(..all) = (all.named().values() + all.pos()).filter(a => type(a) == content).join([ ])\n"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--worst", default=0, help="Show the words that differ in this many files of each format.")
def main(folder: Path, worst: int) -> None:
    """Compare the words of each file under FOLDER with those that Pandoc takes for prose."""
    for syntax in _PANDOC_FORMATS:
        if paths := sorted(path for path in folder.rglob("*") if Syntax.of_file(path) is syntax):
            _compare(paths, syntax, worst)


def _compare(paths: list[Path], syntax: Syntax, worst: int) -> None:
    files = {}
    for path in paths:
        if document := _parsed(text := read_text(path), syntax):
            prose = "".join(_prose([*map(document["meta"].get, _PROSE_FIELDS), document["blocks"]]))
            files[path] = _words(prose), _words(extract(text, syntax))
    theirs, ours = (sum(pair[side].total() for pair in files.values()) for side in (0, 1))
    shared = sum((wanted & learned).total() for wanted, learned in files.values())
    print(f"{syntax.name}: Pandoc reads {len(files)} of {len(paths)} files, and finds {theirs:,} words")
    if theirs and ours:
        show("of its prose, prose to us", 100 * shared / theirs, "%")
        show("of our prose, not prose to it", 100 * (1 - shared / ours), "%")
    differences = {path: (wanted - learned, learned - wanted) for path, (wanted, learned) in files.items()}
    for path in sorted(files, key=lambda path: -sum(map(Counter.total, differences[path])))[:worst]:
        print(f"  {path}")
        for name, words in zip(("missed", "extra"), differences[path], strict=True):
            print(f"    {words.total()} {name}:", *(f"{word}×{n}" for word, n in words.most_common(12)))


def _parsed(text: str, syntax: Syntax) -> Any:
    """Pandoc's tree, or None if it cannot read the text.

    It runs a Typst file, but without its packages. So each of their names stands for the content it gets.
    """
    if syntax is Syntax.TYPST:
        text = _BEYOND_PANDOC.sub("", text)
    elif syntax is Syntax.ORG:
        # What is kept from export is prose all the same, and `retry_limit` has no subscript.
        text = f"#+exclude_tags: none\n#+options: ^:{{}}\n{text}"
    command = ["pandoc", "--sandbox", "--quiet", "--from", _PANDOC_FORMATS[syntax], "--to", "json"]
    while True:
        try:
            run = subprocess.run(
                command, input=text, capture_output=True, encoding="utf-8", timeout=_PATIENCE_S
            )
        except subprocess.TimeoutExpired:
            return None
        except FileNotFoundError:
            raise click.ClickException("Install Pandoc 3.8.3 or later, and put it on the PATH.") from None
        if not run.returncode:
            return json.loads(run.stdout)
        if not (name := _UNDEFINED.search(run.stderr)) or (stand_in := _STAND_IN.format(name[1])) in text:
            return None
        text = stand_in + text


def _prose(node: Any) -> Iterator[str]:
    if isinstance(node, list):
        for child in node:
            yield from _prose(child)
    elif isinstance(node, dict):
        if node["t"] == "Str":
            yield node["c"]
        elif node["t"] in _NOT_PROSE or _is_bare_link(node):
            yield OPAQUE
        else:
            gap = "" if node["t"] in _WITHIN_WORDS else " "
            yield from (gap, *_prose(node.get("c")), gap)


def _is_bare_link(node: Any) -> bool:
    """Whether a link only shows its own target, as Pandoc has a reference show its label."""
    if node["t"] != "Link":
        return False
    _, text, (target, _) = node["c"]
    return "".join(_prose(text)).strip("[]") == target.removeprefix("#")


def _words(prose: str) -> Counter[str]:
    return Counter(fold(token) for token in tokenize(prose) if is_word(token))


if __name__ == "__main__":
    main()
