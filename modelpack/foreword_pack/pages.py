"""A page: the rows of a few hundred neighbouring contexts, column by column, in one SQLite blob."""

import struct
import zlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Column = NDArray[np.unsignedinteger[Any]]

_CHECKSUM_SIZE = 4
# The number of the first context, how many contexts and n-grams follow, and the widths of three columns.
_HEADER = struct.Struct("<3I3B")
_UNSIGNED = {width: np.dtype(f"<u{width}") for width in (1, 2, 4, 8)}
_NARROW = frozenset((1, 2, 4))  # no sum of these overflows


class Page(NamedTuple):
    first_number: int  # of its first context, among all contexts of that length
    key_gaps: Column  # from each context's key to that of the one before, or to the page's key
    lengths: Column  # of each context's row
    backoffs: Column  # codes of BACKOFFS
    place_gaps: Column  # a row's words, as gaps between their places in the row of the shorter context
    probabilities: Column  # codes of PROBABILITIES

    def encode(self, key: int) -> bytes:
        widths = self.key_gaps.itemsize, self.lengths.itemsize, self.place_gaps.itemsize
        header = _HEADER.pack(self.first_number, len(self.lengths), len(self.probabilities), *widths)
        return seal(b"".join([header, *(column.tobytes() for column in self[1:])]), key)

    @classmethod
    def decode(cls, blob: bytes, key: int) -> "Page":
        """Raises ValueError if the blob is not a page with this key."""
        body = unseal(blob, key)
        if len(body) < _HEADER.size:
            raise ValueError("a page is cut short")
        number, contexts, ngrams, key_width, length_width, place_width = _HEADER.unpack_from(body)
        if key_width not in _UNSIGNED or not _NARROW.issuperset((length_width, place_width)):
            raise ValueError("a page has a bad header")
        shapes = (
            (key_width, contexts),
            (length_width, contexts),
            (1, contexts),
            (place_width, ngrams),
            (1, ngrams),
        )
        columns, offset = [], _HEADER.size
        for width, length in shapes:
            columns.append(np.frombuffer(body, _UNSIGNED[width], length, offset))
            offset += width * length
        return cls(number, *columns)


def seal(body: bytes, key: int = 0) -> bytes:
    """Puts a checksum first. SQLite keeps none, and an unpacked pack lies in the cache for months."""
    return _checksum(body, key) + body


def unseal(blob: bytes, key: int = 0) -> memoryview:
    body = memoryview(blob)[_CHECKSUM_SIZE:]
    if blob[:_CHECKSUM_SIZE] != _checksum(body, key):
        raise ValueError("a checksum does not match")
    return body


def _checksum(body: bytes | memoryview, key: int) -> bytes:
    return zlib.crc32(body, key & 0xFFFFFFFF).to_bytes(_CHECKSUM_SIZE, "little")


class Scale:
    """256 falling values. The steps are finest near 1, where an error moves the most probability."""

    def __init__(self, code_of_one: int, curve: int) -> None:
        steps = np.arange(256) - code_of_one
        self._code_of_one, self._curve = code_of_one, curve
        self.values = np.exp2(-steps / 20 - steps * abs(steps) / curve).astype(np.float32)

    def codes(self, values: NDArray[np.floating[Any]]) -> Column:
        bits = -np.log2(values.astype(np.float32).clip(self.values[-1], self.values[0]))
        vertex = self._curve / 40
        steps = np.copysign(np.sqrt(vertex**2 + self._curve * abs(bits)) - vertex, bits)
        codes: Column = (np.rint(steps) + self._code_of_one).astype(np.uint8)
        return codes


PROBABILITIES = Scale(code_of_one=0, curve=5000)
BACKOFFS = Scale(code_of_one=112, curve=1600)
