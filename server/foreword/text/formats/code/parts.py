"""Parts a line of source into its code and the text of its comment."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from foreword.text.formats.code.lexer import LineLexer, Place, Token
from foreword.text.formats.code.markers import is_quotes, marker_of, text_after, text_within
from foreword.text.formats.code.rules import Kind
from foreword.text.formats.reader import CURSOR

_COMMENTS = (Kind.COMMENT, Kind.DOCSTRING)
_WANTS_A_VALUE = (*"([{,=+%\\", "':", '":')
_NO_COMMENT = re.compile(r"^#! ?/|(?<=\w:)//")  # a shebang, or an address in text that the lexer passes over
# Pygments takes Julia's and Elixir's docstrings for strings like any other.
_OPENS_DOCSTRING = re.compile(r'(?:\s*+@\w*doc\s++(?:~[sS])?)?(?=""")')


class Source(NamedTuple):
    """What is open between two lines."""

    place: Place = Place()
    marker: str = ""  # of the comment or docstring that goes on
    wants_value: bool = False  # the code so far does, so a string that follows is no docstring


class Parts(NamedTuple):
    after: Source
    code: str | None  # its names, and the signs that tie a value to one
    comment: str | None = None  # in its own columns
    marker: str = ""


def parts_of(lexer: LineLexer, above: Source, line: str) -> Parts:
    place, tokens = lexer.read(above.place, line)
    was_open = _is_open(lexer, above.place)
    tokens = _with_docstring(line, tokens, above.marker, was_open)
    code = "".join(line[start:stop] for kind, start, stop in tokens if kind not in _COMMENTS).strip()
    after = Source(place, "", code.endswith(_WANTS_A_VALUE) if code else above.wants_value)
    names = _names(line, tokens) if code else None
    if not (comments := _joined(line, (token for token in tokens if token.kind in _COMMENTS))):
        return Parts(after, names)

    stays_open = _is_open(lexer, place)
    _, start, stop = _foremost(line, comments, stays_open)
    goes_on = not line[:start].strip() and was_open
    marker = above.marker if goes_on else marker_of(line[start:stop])
    is_value = not goes_on and is_quotes(marker) and above.wants_value
    if not marker or is_value or _NO_COMMENT.match(line, start):  # C's `#if 0` opens a comment with no marker
        return Parts(after._replace(wants_value=False), names or "")
    if stays_open:
        is_last = comments[-1].start == start
        after = after._replace(marker=marker if is_last else marker_of(line[comments[-1].start :]))
    text = text_within(marker, line[:stop]) if goes_on else text_after(marker, line[:stop], start)
    return Parts(after, names if not goes_on else None, text, marker)


def _with_docstring(line: str, tokens: list[Token], marker: str, was_open: bool) -> list[Token]:
    """The tokens, with one docstring in place of the strings that it was lexed as."""
    if is_quotes(marker):
        start = 0
    elif not was_open and (opening := _OPENS_DOCSTRING.match(line)):
        start = opening.end()
    else:
        return tokens
    if not (stop := max((token.stop for token in tokens if token.kind is Kind.STRING), default=0)):
        return tokens
    return [Token(Kind.DOCSTRING, start, stop), *(token for token in tokens if token.start >= stop)]


@lru_cache(1024)
def _is_open(lexer: LineLexer, place: Place) -> bool:
    """Whether a line of words would be in a comment or string, with no marker of its own."""
    first = lexer.read(place, "x y")[1][:1]
    return place != Place() and any(token.kind in (*_COMMENTS, Kind.STRING) for token in first)


def _joined(line: str, tokens: Iterable[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        if joined and not line[joined[-1].stop : token.start].strip():
            joined[-1] = joined[-1]._replace(stop=token.stop)
        else:
            joined.append(token)
    return joined


def _foremost(line: str, comments: list[Token], stays_open: bool) -> Token:
    """Of a line's comments, the one that the writer is in, else one that goes on below, else the longest."""
    if stays_open and CURSOR not in line:
        return comments[-1]
    return max(comments, key=lambda at: (CURSOR in line[at.start : at.stop], at.stop - at.start))


def _names(line: str, tokens: list[Token]) -> str:
    """Some lexers call a line of free text a name, so a name has no space in it and does not stand alone."""
    texts = [(kind, text) for kind, start, stop in tokens if (text := line[start:stop].strip())]
    kept = (text for kind, text in texts if (kind is Kind.NAME and " " not in text) or text in ":=")
    return " ".join(kept) if len(texts) > 1 else ""
