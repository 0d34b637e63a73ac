"""Where the words are in a list, however a person, a spreadsheet or a spelling checker wrote it.

A line holds cells with separators between them. Whatever else follows a cell is a comment.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from foreword_pack.tokens import fold, is_word

_BLANK = r"[ \0\xa0\u200b\ufeff\ufffd]"
_LETTER = r"[^\W_]"
_NUMBER = r"\d+(?:[.,]\d+)*%?"
_STOP = r"\s,;|\0-\x1f\u200b\ufeff"
# It ends before a colon or a # only if a comment follows, so that `C#` and `std::move` stay whole.
_WORD = rf"{_LETTER} [^{_STOP}]*? (?= [{_STOP}] | $ | :(?:\s|$) | (?<=\w\w)\#\S*\s+\w )"
_COUNT_OR_TAG = rf"{_NUMBER}(?![\w-]) | \w\w:\w"
_LINE_START = re.compile(
    rf"""(?: {_BLANK} | [\t|•] | (?: [-–*+>] | \d+[.)] | \[[ xX]\] )\s | -(?={_LETTER}) | \[(?=["'])
           | \d+[ ]+(?=[^\W\d_]\S*\s*$) )*""",
    re.VERBOSE,
)
_CELL = re.compile(
    rf"""
      (?: "(?P<quoted>[^"]*)" | (?:['‘“„«`]|[*_]++|\[\[) (?P<marked>.+?) (?:['’”“»`]|[*_]++|\]\]) (?!\w) )
    | (?P<number> {_NUMBER} (?=\s*(?:[,;|\t]|$)) )
    | (?P<star> \* )? (?P<bare> {_WORD} (?: [ ] (?:&[ ])? (?!{_COUNT_OR_TAG}) {_WORD} )* )
    | (?![\#/]) [^{_STOP}]*+ (?=[,;|\t])  # empty, or no word
    """,
    re.VERBOSE,
)
_SEPARATOR = re.compile(rf"(?:[ ]+{_NUMBER})?{_BLANK}*[,;|\t]{_BLANK}*")
_SLASH = re.compile(r"(?<!\\)/")
_VIM_FLAGS = re.compile(r"[=?!][=?!\d]*")
_HEADER = re.compile(
    r"personal_ws-\d.*|(?:OOoUserDict\d|---\s*?[\r\n](?=\w+:))(?s:.*?)[\r\n]---|sep=.(?=[\r\n])|"
)
_COUNT = re.compile(r"\s*(\d{1,9})[ \t]*[\r\n]")
_WORD_COLUMNS = frozenset(("word", "words", "term", "terms", "name", "names"))


class Entry(NamedTuple):
    word: str
    is_misspelling: bool  # marked so for a spelling checker
    span: range
    line: range


class _Cell(NamedTuple):
    text: str
    is_misspelling: bool
    is_number: bool
    span: range


def entries(text: str) -> list[Entry]:
    word_count = _hunspell_count(text)
    header = word_count or _HEADER.match(text)
    end = header.end() if header else 0
    found: list[Entry] = []
    column = None
    for line in text[end:].splitlines(keepends=True):
        start, end = end, end + len(line)
        line = line.rstrip()
        if line.isalpha():
            found.append(Entry(tidy(line), False, range(start, start + len(line)), range(start, end)))
            continue
        cells = list(_cells(line, start, has_flags=bool(word_count)))
        if not found and column is None and (column := _word_column(cells)) is not None:
            continue
        if not (line.endswith(":") and len(cells) == 1 and cells[0].span.stop == start + len(line) - 1):
            found += (
                Entry(tidy(cell.text), cell.is_misspelling, cell.span, range(start, end))
                for cell in _word_cells(cells, column, has_tab="\t" in line.lstrip())
                if is_word(cell.text) and "\N{REPLACEMENT CHARACTER}" not in cell.text
            )
    return found


def spans_of(unwanted: Collection[Entry], every: list[Entry]) -> Iterator[range]:
    """What to cut to be rid of some entries: each with one separator, or its line if no word is left."""
    lines: dict[range, list[Entry]] = {entry.line: [] for entry in unwanted}
    for entry in every:
        lines.get(entry.line, []).append(entry)
    for line, neighbours in lines.items():
        if not (kept := [entry for entry in neighbours if entry not in unwanted]):
            yield line
            continue
        yield range(neighbours[0].span.start, kept[0].span.start)
        for before, entry in pairwise(neighbours[neighbours.index(kept[0]) :]):
            if entry in unwanted:
                yield range(before.span.stop, entry.span.stop)


def words_in(text: str) -> list[str]:
    return [entry.word for entry in entries(text)]


def as_line(word: str) -> str:
    """The word, in quotes if some list would read it as something else."""
    is_plain = words_in(word) == [word] and "/" not in word and not word.isdigit()
    return word if is_plain else f'"{word}"'


def tidy(word: str) -> str:
    return unicodedata.normalize("NFC", word.strip()).replace("’", "'")


def _hunspell_count(text: str) -> re.Match[str] | None:
    """The number at the top of a dictionary. It need not be exact, but a year is not one."""
    if (count := _COUNT.match(text)) is None:
        return None
    lines = text.splitlines()
    has_flags = any(_without_flags(line, has_flags=False)[0] != line for line in lines)
    return count if has_flags or int(count[1]) <= 10 * len(lines) else None


def _cells(line: str, offset: int, *, has_flags: bool) -> Iterator[_Cell]:
    gap = _LINE_START.match(line)
    while gap and (cell := _CELL.match(line, gap.end())):
        bare, flags = _without_flags(cell["bare"] or "", has_flags)
        yield _Cell(
            text=(cell["quoted"] or cell["marked"] or cell["number"] or bare).strip(),
            is_misspelling=bool(cell["star"]) or "!" in flags,
            is_number=bool(re.fullmatch(_NUMBER, cell["number"] or cell["quoted"] or "")),
            span=range(offset + cell.start(), offset + cell.end()),
        )
        gap = _SEPARATOR.match(line, cell.end())


def _without_flags(text: str, has_flags: bool) -> tuple[str, str]:
    """The word, and Vim's flags. `Zorblat/MS` has flags, while `TCP/IP` and `km/h` are words."""
    word, *rest = _SLASH.split(text, maxsplit=1)
    flags = "".join(rest)
    if _VIM_FLAGS.fullmatch(flags):
        return word, flags
    if not has_flags and (word == word.upper() or flags != flags.upper()):
        word = text
    return word.replace("\\/", "/"), ""


def _word_column(cells: list[_Cell]) -> int | None:
    """If these cells are the head of a table, the column that holds its words."""
    columns = (index for index, cell in enumerate(cells) if fold(cell.text) in _WORD_COLUMNS)
    return next(columns, None) if len(cells) > 1 else None


def _word_cells(cells: list[_Cell], column: int | None, *, has_tab: bool) -> list[_Cell]:
    if len(cells) <= 1:
        return cells
    if column is not None:
        return cells[column : column + 1]
    words = [cell for cell in cells if cell.text and not cell.is_number]
    if has_tab or any(cell.is_number for cell in cells):  # a record: one word, and facts about it
        return words[:1]
    return words[:1] + [cell for cell in words[1:] if not (" " in cell.text and cell.text[0].islower())]
