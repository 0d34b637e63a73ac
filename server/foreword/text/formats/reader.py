"""What a format must provide.

Prose is text with BREAK wherever the context restarts, OPAQUE in place of code and math, and a bar between
the cells of a table. A reader treats CURSOR as a letter, and so keeps it only where the writer is in prose.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import regex

from foreword_pack.tokens import BREAK

CURSOR = "\x01"
RESTART = f"{BREAK} "
TAB_SIZE = 4
ITEM_MARKER = r"(?:[-*+•]|\d{1,3}[.)])"

_SHAPE = re.compile(
    rf"""
    (?= [ >]*+ (?P<hashes> \#{{1,6}} ) (?!\S) | [ ]{{0,3}} (?P<rule> [=-] ) (?P=rule){{2,}} \s*$ | )
    (?P<margin> [\s>]*+ ) (?P<item> {ITEM_MARKER} \s )?
    """,
    re.VERBOSE,
)
_UNDERLINE_LEVELS = {"=": 1, "-": 2}
_WORD_MAY_START = regex.compile(r"""(?r)(?:^|[\s—–…|>(\[]|\w/|--|\.\.\.)[(\["“‘'„«¿¡*_~=]*\Z""")
_LONGEST_OPENING = 20  # of quotes, brackets and emphasis

S = TypeVar("S", bound=Hashable)


class Shape(NamedTuple):
    """A line's part in the outline of its document."""

    heading: int  # its level as a heading, or 0
    underline: int  # the level of heading that it makes of the line above, or 0
    indent: int
    is_blank: bool
    is_item: bool  # it starts an item of a list
    is_row: bool  # of a table, or a rule between two rows


class Reader(ABC, Generic[S]):
    """A state is a small value with all that a line needs to know of the lines above it.

    The defaults are what people type by habit in any text: `#` for a heading, `*` for stress.
    """

    languages: tuple[str, ...]  # as editors call the format
    suffixes: tuple[str, ...] = ()  # of the files that are learned from
    start: S  # the state above the first line
    is_code = False  # then the gaps in a line are no columns of its prose
    is_stateless = False  # then `read` takes any number of lines at once

    @abstractmethod
    def read(self, above: S, line: str) -> tuple[S, str]:
        """The state after a line without its line end, and the line's prose."""

    def word_may_follow(self, head: str) -> bool:
        """Whether a word may start right after this much of a line."""
        return bool(_WORD_MAY_START.search(head[-_LONGEST_OPENING:]))

    def written(self, text: str, nearby: Sequence[str]) -> str:
        """Some prose as it must be typed in this format, in the manner of the lines nearby."""
        return text

    def shape(self, above: S, line: str) -> Shape:
        """Asked only where a secret's label may reach."""
        found = _SHAPE.match(line)
        assert found
        return Shape(
            heading=len(found["hashes"] or ""),
            underline=_UNDERLINE_LEVELS.get(found["rule"], 0),
            indent=len(found["margin"].expandtabs(TAB_SIZE)),
            is_blank=not line.strip("> \t"),
            is_item=bool(found["item"]),
            is_row="|" in line,
        )


class Format(Protocol):
    """A member of `Syntax`, or a programming language."""

    @property
    def reader(self) -> Reader[Any]: ...
