"""Columns as editors count them, in code units, against indexes into Python's strings."""

from typing import NamedTuple

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_MOST_UNITS_IN_A_CHARACTER = 4


class Position(NamedTuple):
    row: int
    offset: int  # in characters, from the start of the line


class Encoding:
    def __init__(self, name: str) -> None:
        self._codec, self._unit_size = _CODECS[name]

    def width(self, text: str) -> int:
        if text.isascii():
            return len(text)
        return len(text.encode(self._codec, "surrogatepass")) // self._unit_size

    def index(self, text: str, column: int) -> int:
        """The index at a column. One past the end is the end, and one inside a character is its start."""
        index = min(column, len(text))
        excess = 0 if text.isascii() else self.width(text[:index]) - column
        while excess > 0:
            step = max(1, excess // _MOST_UNITS_IN_A_CHARACTER)
            excess -= self.width(text[index - step : index])
            index -= step
        return index
