"""One scanner for every markup that a table of rules can describe.

It reads a line at a time, and all that it carries to the next is a stack of what is open. Whatever is still
unclosed stays open, since the writer is inside it. Parsers for these formats do neither.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from foreword.text.formats.reader import CURSOR
from foreword_pack.tokens import BREAK, OPAQUE

APART = f" {BREAK} "
CELL = f" |{BREAK} "

_DEEPEST_NESTING = 64
_NOT_WITHIN_A_WORD = r"(?![a-z](?<=[a-z]{2}))"  # no rule starts there, which spares most of the search
NEVER = r"\A(?!)"
_BACK_REFERENCE = re.compile(r"\(\?P=(\w+)\)")
_compiled = lru_cache(maxsize=512)(re.compile)  # on first use, which spares the server's start

Computed = Callable[[re.Match[str]], str]


class Rule(NamedTuple):
    """A piece of markup. Its pattern must take at least one character. A line starts with `\\n` to it."""

    pattern: str
    prose: str | Computed = ""  # what stands in its place
    opens: "Mode | None" = None
    until: str | Computed = NEVER  # a pattern for the end of that, which may refer back to named groups
    then: str = ""  # the prose at that end
    closes: bool = False  # whether it ends the mode that it stands in


class Mode:
    """A kind of text, such as prose, math or code. Where two of its rules match, the first applies."""

    def __init__(
        self, *, is_prose: bool = False, spans_paragraphs: bool = False, is_verbatim: bool = False
    ) -> None:
        self.is_prose, self.spans_paragraphs = is_prose, spans_paragraphs
        self.is_verbatim = is_verbatim  # then each of its lines restarts the context, and none is a heading
        self.rules: Sequence[Rule] = ()  # set afterwards, since modes open one another

    @cached_property
    def pattern(self) -> str:
        """Any of the rules. The last group to match is named for the rule's place."""
        choices = "|".join(f"(?:{rule.pattern})(?P<_{place}>)" for place, rule in enumerate(self.rules))
        return f"{_NOT_WITHIN_A_WORD}(?:{choices})" if choices else NEVER


CODE = Mode()  # within a paragraph
VERBATIM = Mode(spans_paragraphs=True, is_verbatim=True)


class Frame(NamedTuple):
    mode: Mode
    closer: str = NEVER
    then: str = ""


Frames = tuple[Frame, ...]


def any_of(names: str) -> str:
    """A pattern for any of some patterns, which white space divides."""
    return f"(?:{'|'.join(names.split())})"


def footnote(opener: str, mode: Mode, until: str) -> list[Rule]:
    """A note's sentences stand apart. The one that it interrupts goes on after it, unless that had ended."""
    return [
        Rule(rf"(?<=[.!?]){opener}", APART, mode, until, APART),
        Rule(opener, APART, mode, until, f" {OPAQUE}"),
    ]


def scan(above: Frames, line: str) -> tuple[Frames, str]:
    """What is open after a line, and the line's prose. The outermost frame must span paragraphs."""
    frames = list(above)
    if not line.strip():
        while not frames[-1].mode.spans_paragraphs:
            frames.pop()
        return tuple(frames), BREAK

    # The rules see the cursor as a letter, and so it is kept only in the text that they pass over.
    text, search = f" {line}", _searcher("\n" + line.replace(CURSOR, "x"))
    parts, at = [], 0
    while True:
        mode, closer, then = frames[-1]
        end, markup = search(closer, at), search(mode.pattern, at)
        found = end if end and not (markup and markup.start() < end.start()) else markup
        if mode.is_prose:
            parts.append(text[at : found.start() if found else None])
        if not found:
            prose = "".join(parts).lstrip(" ")
            return tuple(frames), BREAK if mode.is_verbatim and not prose else prose
        at = found.end()
        if found is end:
            parts.append(then)
            frames.pop()
            continue
        rule = mode.rules[int(str(found.lastgroup)[1:])]
        parts.append(rule.prose if isinstance(rule.prose, str) else rule.prose(found))
        if rule.closes:
            frames.pop()
        if rule.opens and len(frames) < _DEEPEST_NESTING:
            frames.append(Frame(rule.opens, _closer(rule.until, found), rule.then))


def _searcher(text: str) -> Callable[[str, int], re.Match[str] | None]:
    """A search that remembers what lies ahead, so that each pattern passes over a long line only once."""
    ahead: dict[str, re.Match[str] | None] = {}

    def search(pattern: str, at: int) -> re.Match[str] | None:
        if pattern not in ahead or ((found := ahead[pattern]) and found.start() < at):
            ahead[pattern] = _compiled(pattern).search(text, at)
        return ahead[pattern]

    return search


def _closer(until: str | Computed, opener: re.Match[str]) -> str:
    if not isinstance(until, str):
        return until(opener)
    return _BACK_REFERENCE.sub(lambda group: re.escape(opener[group[1]]), until)
