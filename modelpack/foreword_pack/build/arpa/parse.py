"""An ARPA file as it stands, with its own words."""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from foreword_pack.build.tables import Table
from foreword_pack.errors import UserError
from foreword_pack.format import HIGHEST_ORDER, MOST_WORDS

START, END = "<s>", "</s>"

_COUNT = re.compile(rb"ngram +(\d) *= *(\d{1,12})")
_LARGEST_LOGARITHM = 30
_ROUNDING = 1e-3  # some toolkits write the logarithm of 1 as slightly more than 0


def parse_arpa(blocks: Iterable[str], name: str) -> tuple[list[str], list[Table]]:
    """The words, and each order's table. `blocks` is the file's text, cut at line ends."""
    parser = _Parser(blocks)
    try:
        return parser.parse()
    except ValueError as error:
        raise UserError(f"{name}, line {parser.line_number}: {error}.") from error


class _Parser:
    """Works on bytes, whose white space is ASCII's alone: a word may hold a no-break space."""

    def __init__(self, blocks: Iterable[str]) -> None:
        self.line_number = 0
        self._lines = self._filled_lines(blocks)
        self._ids: dict[bytes, int] = {}

    def parse(self) -> tuple[list[str], list[Table]]:
        if b"\\data\\" not in self._lines:
            raise ValueError("there is no \\data\\ line, so this is no ARPA file")
        sizes: list[int] = []
        while (count := _COUNT.fullmatch(line := next(self._lines, b""))) and int(count[1]) == len(sizes) + 1:
            sizes.append(int(count[2]))
        if not 1 <= len(sizes) <= HIGHEST_ORDER or not 1 <= sizes[0] <= MOST_WORDS - 3:
            raise ValueError(
                f"the header must count 1 to {HIGHEST_ORDER} orders, and under {MOST_WORDS:,} words"
            )
        tables = []
        for order, size in enumerate(sizes, 1):
            _expect(line, f"\\{order}-grams:")
            tables.append(self._table(order, size))
            line = next(self._lines, b"")
        _expect(line, "\\end\\")
        return [word.decode() for word in self._ids], tables

    def _table(self, order: int, size: int) -> Table:
        ids, probabilities, backoffs = array("i"), array("d"), array("d")
        id_of = self._new_id if order == 1 else self._ids.__getitem__
        for line in islice(self._lines, size):
            fields = line.split()
            if not order < len(fields) <= order + 2:
                raise ValueError(
                    f"expected a logarithm and a {order}-gram; the header counts {size:,} of these"
                )
            try:
                probability, backoff = float(fields[0]), float(fields[-1]) if len(fields) > order + 1 else 0.0
            except ValueError:
                raise ValueError("a logarithm is not a number") from None
            if not (probability <= _ROUNDING and backoff <= _LARGEST_LOGARITHM):
                raise ValueError("a logarithm is out of range")
            try:
                ids.extend(map(id_of, fields[1 : order + 1]))
            except KeyError as error:
                raise ValueError(f"{error.args[0].decode()!r} is not among the 1-grams") from None
            probabilities.append(probability)
            backoffs.append(backoff)
        ngrams = np.array(ids, np.int32).reshape(-1, order)
        return Table(ngrams, 10 ** np.array(probabilities).clip(-99, 0), 10 ** np.array(backoffs).clip(-99))

    def _new_id(self, word: bytes) -> int:
        if word in self._ids:
            raise ValueError(f"{word.decode()!r} is listed twice")
        return self._ids.setdefault(word, len(self._ids))

    def _filled_lines(self, blocks: Iterable[str]) -> Iterator[bytes]:
        for block in blocks:
            for line in block.encode(errors="replace").splitlines():
                self.line_number += 1
                if line := line.strip():
                    yield line


def _expect(line: bytes, wanted: str) -> None:
    if line != wanted.encode():
        cause = "the header's counts may be wrong" if line else "the file is cut short"
        raise ValueError(f"expected {wanted}; {cause}")
