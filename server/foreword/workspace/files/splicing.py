"""Changes to the text of a file that leave all its other bytes as they are."""

import os
import re
from collections.abc import Iterable, Iterator

from foreword.workspace.files.decoding import LEGACY_ENCODING, decode, marked_encoding

_LINE_END = re.compile(r"\r\n?|\n")


def cut(data: bytes, spans: Iterable[range]) -> bytes:
    """Without the characters at these places of the decoded text."""
    if not (unwanted := {place for span in spans for place in span}):
        return data
    mark, _ = marked_encoding(data)
    return mark + b"".join(piece for place, piece in enumerate(_characters(data)) if place not in unwanted)


def append_lines(data: bytes, lines: Iterable[str]) -> bytes:
    """With more lines, in the file's own encoding and line ends."""
    _, encoding = marked_encoding(data)
    data += bytes(-len(data) % _unit(encoding))  # half a character would shift all that follows
    text = decode(data)
    line_end = found[0] if (found := _LINE_END.search(text)) else os.linesep
    if not (addition := "".join(line + line_end for line in lines)):
        return data
    if text and not text.endswith(("\n", "\r")):
        addition = line_end + addition
    legacy = (text + addition).encode(LEGACY_ENCODING, "replace")
    if not data.isascii() and legacy.startswith(data) and decode(legacy) == text + addition:
        return legacy
    return data + addition.encode(encoding)


def _characters(data: bytes) -> Iterator[bytes]:
    """The bytes that each character of the text came from."""
    mark, encoding = marked_encoding(data)
    start = len(mark)
    for character in decode(data):
        if not data.startswith(piece := character.encode(encoding), start):
            piece = data[start : start + _unit(encoding)]
        yield piece
        start += len(piece)
    yield data[start:]


def _unit(encoding: str) -> int:
    return len(" ".encode(encoding))
