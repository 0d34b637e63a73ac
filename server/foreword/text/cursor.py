"""The word being typed, and the prose around it."""

import re
from dataclasses import dataclass
from typing import Any

import regex

from foreword.text.document import LONG_LINE, Document
from foreword.text.formats.reader import CURSOR, Reader
from foreword.text.positions import Position
from foreword.text.prose import read_line
from foreword_pack.tokens import BREAK, LONGEST_WORD, WORD, is_opaque

_NEAR_LINES = (256, 64, 16, 4)
_NEAR_CHARACTERS = 150_000
_REACH, _WINDOW_STEP = LONG_LINE // 2, 500
_PIECE_REACH = 300

_PREFIX = regex.compile(r"(?r)(?:[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\u200c\u200d]|['’-](?![-'’]))*)?\Z")
_JOINED = regex.compile(r"(?r)[\p{L}\p{N}](?:[\w.@/:+#~%?=&'’-]|\\[_&%])*(?<![:?'’])\Z")
# Before a letter, it takes a dictionary to tell.
_INSIDE_WORD = regex.compile(r"[\p{M}\p{N}]|['’_]\p{L}|\.\p{Ll}")
_GOES_ON = re.compile(r"\S*?\w")
_COLUMN_GAP = re.compile(r"(?<=[^\s*+.)>#-])(?:\t| {3})")  # but not after a list's marker


@dataclass(slots=True)
class Cursor:
    prefix: str  # what there is of the word
    typed: str  # the same as it stands in the document, with any escapes
    before: str  # the line's prose up to that word
    after: str  # and after it
    above: list[str]  # the prose of each nearby line
    below: list[str]
    document: Document
    start: Position  # of the word
    in_columns: bool  # where Tab belongs to the editor: in a table, or in columns set with tabs or spaces
    near: range  # the rows from the first above to the last below

    @property
    def is_in_address(self) -> bool:
        return is_opaque(self.prefix)


def cursor_at(document: Document, position: Position) -> Cursor | None:
    """The writer's situation, or None where no word should be offered."""
    row, offset = position
    line = document.lines[row]
    state, start, stop = document.state_above(row), 0, offset + _REACH
    if offset > LONG_LINE:
        if document.prose(row, row + 1) == [BREAK]:
            return None
        # The window moves in steps, so that it stays the same for all of a word's letters.
        space = line.find(" ", offset - offset % _WINDOW_STEP - _REACH, offset)
        state, start = document.state_above(0), max(space, offset - LONG_LINE)
    head, tail = line[start:offset].lstrip() if start else line[:offset], line[offset:stop].rstrip("\r\n")

    if _INSIDE_WORD.match(tail) or (typed := _last_word(head, document.syntax.reader)) is None:
        return None
    head, prefix = head[: len(head) - len(typed)], typed.replace("\\", "")
    # With no letter typed yet, one stands in, so that `#`, `-` and `<` are read as they will be.
    probe = CURSOR.join(part.replace(CURSOR, " ") for part in (head + (typed or "x"), tail))
    before, found, after = read_line(state, probe, document.syntax)[1].partition(CURSOR)
    if not found or not before.endswith(word := prefix or "x") or word_ending(before) != word_ending(word):
        return None
    # In an address only one from the writer's list can complete, and only at its end.
    if is_opaque(_piece_around(before, after)) and (not is_opaque(prefix) or _GOES_ON.match(after)):
        return None
    near = _near_rows(document, row)
    above = document.prose(near.start, row)
    # A row's first cell is known by the row above.
    upper = document.lines[row - 1][-_REACH:].rstrip() if row else ""
    around = (before, after.rstrip(), *map(str.rstrip, above[-1:]))
    has_bar = any("|" in prose for prose in around)
    spaced = around if document.syntax.reader.is_code else (upper, head, tail.rstrip())
    return Cursor(
        prefix=prefix,
        typed=typed,
        before=before.removesuffix(word),
        after=after,
        above=above,
        below=document.prose(row + 1, near.stop),
        document=document,
        start=Position(row, offset - len(typed)),
        in_columns=has_bar or any(map(_has_column_gap, spaced)),
        near=near,
    )


def _last_word(head: str, reader: Reader[Any]) -> str | None:
    """The word at the end of a line so far, or else all of a term or an address: `Node.j`, `anna@ex`."""
    word = word_ending(head)
    before = head[: len(head) - len(word)]
    is_a_word = reader.word_may_follow(before)
    if is_a_word and not before.endswith("/"):
        return word
    joined = _JOINED.search(head[-_PIECE_REACH:])
    if is_a_word and not (joined and is_opaque(joined[0])):  # "and/or" is two words
        return word
    return joined[0] if joined and reader.word_may_follow(head[: -len(joined[0])]) else None


def word_ending(text: str) -> str:
    """The word, whole or not, with which a text ends."""
    match = _PREFIX.search(text[-2 * LONGEST_WORD :])
    return match[0] if match else ""


def word_at(document: Document, position: Position) -> str | None:
    """The whole word that a position is in, or touches."""
    line = document.lines[position.row]
    start = position.offset - len(word_ending(line[: position.offset]))
    match = WORD.match(line, start, start + 2 * LONGEST_WORD)
    return match[0] if match else None


def _near_rows(document: Document, row: int) -> range:
    """The rows that are read at every word. Their limits move in steps, so the rest is seldom recounted."""
    lines = document.lines
    start, stop = row, row + 1
    for step in _NEAR_LINES:
        if _is_small(lines[(first := max(0, (row // step - 1) * step)) : row]):
            start = first
            break
    for step in _NEAR_LINES:
        last = len(lines) - max(0, ((len(lines) - row) // step - 1) * step)
        if _is_small(lines[row + 1 : last]):
            stop = last
            break
    return range(start, stop)


def _has_column_gap(text: str) -> bool:
    return ("\t" in text or "   " in text) and bool(_COLUMN_GAP.search(text))


def _is_small(lines: list[str]) -> bool:
    sizes = list(map(len, lines))
    return sum(sizes) <= _NEAR_CHARACTERS and max(sizes, default=0) <= LONG_LINE


def _piece_around(before: str, after: str) -> str:
    rest = after[:_PIECE_REACH].split(None, 1)[0] if after[:1].strip() else ""
    return before[-_PIECE_REACH:].rsplit(None, 1)[-1] + rest
