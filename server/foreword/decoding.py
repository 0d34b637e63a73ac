"""Bytes to text, for every file that Foreword reads."""

import codecs
import logging
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO, AnyStr

_BLOCK_BYTES = 2**20

# It warns of every empty file.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes) -> str:
    from bs4.dammit import UnicodeDammit  # takes 50 ms, which the server must not spend at start-up

    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def decode_blocks(file: IO[bytes]) -> Iterator[str]:
    """The text of a file of any size, in blocks that end with a line, or in an endless line at a space."""
    from bs4.dammit import EncodingDetector

    head, marked_encoding = EncodingDetector.strip_byte_order_mark(file.read(_BLOCK_BYTES))
    chunks = chain([head], iter(partial(file.read, _BLOCK_BYTES), b""))
    if marked_encoding:
        return _cut_after(codecs.iterdecode(chunks, marked_encoding, "replace"), "\n", " ")
    return map(decode, _cut_after(chunks, b"\n", b" "))


def _cut_after(chunks: Iterable[AnyStr], line_end: AnyStr, space: AnyStr) -> Iterator[AnyStr]:
    rest = space[:0]
    for chunk in chunks:
        rest += chunk
        if len(rest) >= _BLOCK_BYTES:
            end = rest.rfind(line_end) + 1 or rest.rfind(space) + 1 or len(rest)
            yield rest[:end]
            rest = rest[end:]
    if rest:
        yield rest
