"""Bytes to text, for every file that Foreword reads.

A file is in the encoding of its byte order mark, or else in UTF-8. A byte that is not valid UTF-8 stands
for its Windows-1252 character. So both of these read right, and a stray byte harms only its own word.
"""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import IO

LEGACY_ENCODING = "windows-1252"

_BLOCK_BYTES = 2**20
_ENCODING_OF_MARK = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # begins like the mark of UTF-16
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
    b"": "utf-8",
}
_CLOSING_MARK = rb"[\x85\x91-\x94\xa0\xab\xbb]"
# What follows a bad byte, up to the next character of UTF-8. To take it in one go is many times quicker.
_LEGACY_RUN = re.compile(
    rb"""(?: [\0-\xbf]++ | [\xc0-\xff](?=[^\x80-\xbf])
           # A word's last letter and its closing quote can be valid UTF-8 by chance.
           | (?<=[A-Z]{2})\xc9(?=%b) | (?<=[A-Za-z]) (?: \xdf(?=%b) | [\xe0\xe8\xe9](?=%b{2}) )
         )*+"""
    % ((_CLOSING_MARK,) * 3),
    re.VERBOSE,
)
_CONTROL_CHARACTERS = [chr(code) for code in range(0x20) if not chr(code).isspace()]


def decode(data: bytes) -> str:
    mark, encoding = marked_encoding(data)
    return data[len(mark) :].decode(encoding, __name__)


def decode_blocks(file: IO[bytes]) -> Iterator[str]:
    """The text of a file of any size, in blocks that end with a line, or in an endless line at a space."""
    mark, encoding = marked_encoding(head := file.read(_BLOCK_BYTES))
    chunks = chain([head[len(mark) :]], iter(partial(file.read, _BLOCK_BYTES), b""))
    return _blocks(codecs.iterdecode(chunks, encoding, __name__))


def marked_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte order mark, which may be empty, and the encoding that it stands for."""
    return next((mark, encoding) for mark, encoding in _ENCODING_OF_MARK.items() if data.startswith(mark))


def is_binary(text: str) -> bool:
    """A stray null byte does not make it so."""
    return "\0" in text and sum(map(text.count, _CONTROL_CHARACTERS)) > 1 + len(text) / 100


def _read_bad_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    if error.encoding != "utf-8":
        return "\N{REPLACEMENT CHARACTER}", error.end
    end = run.end() if (run := _LEGACY_RUN.match(error.object, error.end)) else error.end
    return error.object[error.start : end].decode(LEGACY_ENCODING, "replace"), end


codecs.register_error(__name__, _read_bad_bytes)


def _blocks(chunks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for chunk in chunks:
        rest += chunk
        if len(rest) >= _BLOCK_BYTES:
            # A last \r may be half of a line end.
            end = rest.rfind("\n") + 1 or rest.rfind("\r", 0, -1) + 1 or rest.rfind(" ") + 1 or len(rest)
            yield rest[:end]
            rest = rest[end:]
    if rest:
        yield rest
