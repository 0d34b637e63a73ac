"""Files, folders, compressed files and standard input as documents of prose."""

import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from pathlib import Path

from foreword.text import prose
from foreword.text.syntax import SUFFIXES, Syntax
from foreword.workspace.files.compression import DAMAGE, through_compression, uncompressed_name
from foreword.workspace.files.decoding import decode_blocks, is_binary
from foreword.workspace.files.walk import prose_paths
from foreword_pack.errors import UserError
from foreword_pack.tokens import BREAK

STDIN = Path("-")

_DOCUMENT_LENGTH = 20_000
_SENTENCE_END = re.compile(r"(?<=\w{4}[.!?])\s")
_SPACE = re.compile(r"\s")

Advance = Callable[[int], object]


def find_files(sources: Iterable[Path]) -> list[Path]:
    """Each named file, and the files of prose under each named folder: once, in a fixed order."""
    files: dict[Path, Path] = {}
    for source in sources:
        found = [source] if source == STDIN or not source.is_dir() else _files_under(source)
        if not found:
            raise UserError(
                f"{source} holds no files of prose, other than hidden, linked or Git-ignored ones. "
                f"Their names end in {', '.join(SUFFIXES)}. Name such a file, or any other, itself."
            )
        files |= {file.resolve(): file for file in found}
    return list(files.values())


def read_documents(
    files: Iterable[Path], *, by_line: bool = False, advance: Advance | None = None
) -> Iterator[str]:
    """The prose of each file. A long one comes as several documents, cut between paragraphs.

    With `by_line`, each line of plain text stands alone. `advance` hears of the bytes read from disk.
    """
    for path in files:
        syntax = Syntax.of_file(uncompressed_name(path.name)) or Syntax.PLAIN
        yield from _documents(_prose(read_text(path, advance), syntax, by_line))


def read_text(path: Path, advance: Advance | None = None) -> Iterator[str]:
    """A file's text, in blocks of whole lines that end in \\n."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            done = 0
            for block in decode_blocks(through_compression(file, path, "rb")):
                if is_binary(block):
                    raise UserError(f"{path} is not text. Save it as UTF-8 text, or leave it out.")
                if advance and file.seekable():
                    advance(file.tell() - done)
                    done = file.tell()
                yield block.replace("\r\n", "\n").replace("\r", "\n")
    except (OSError, *DAMAGE) as error:
        raise UserError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error


def sample(documents: Iterable[str], share: float, seed: int) -> Iterator[str]:
    """About this share of the paragraphs. The same seed picks the same ones."""
    chance = random.Random(seed).random
    for document in documents:
        yield f" {BREAK} ".join(paragraph for paragraph in document.split(BREAK) if chance() < share)


def _files_under(root: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from error

    paths = prose_paths(root, judged_name=uncompressed_name, on_error=refuse)
    return sorted(filter(None, paths), key=lambda path: (path.parent.parts, path.name))


def _prose(blocks: Iterable[str], syntax: Syntax, by_line: bool) -> Iterator[str]:
    texts = (block.removesuffix("\n") for block in blocks)
    if syntax is not Syntax.PLAIN:
        return prose.slices((line for text in texts for line in text.split("\n")), syntax)
    extracted = (prose.extract(text, syntax) for text in texts)
    return (text.replace("\n", f" {BREAK} ") + f" {BREAK}" for text in extracted) if by_line else extracted


def _documents(pieces: Iterable[str]) -> Iterator[str]:
    text = ""
    for piece in pieces:
        text, start = f"{text}\n{piece}", 0
        while len(text) - start > 2 * _DOCUMENT_LENGTH:
            end = _cut(text, start + _DOCUMENT_LENGTH, start + 2 * _DOCUMENT_LENGTH)
            yield text[start:end]
            start = end
        text = text[start:]
    yield text


def _cut(text: str, earliest: int, latest: int) -> int:
    """The place where a cut does least harm."""
    if (paragraph := text.find(BREAK, earliest, latest)) >= 0:
        return paragraph
    found = _SENTENCE_END.search(text, earliest, latest) or _SPACE.search(text, earliest, latest)
    return found.start() if found else latest
