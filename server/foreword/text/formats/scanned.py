"""What the readers that use the scanner have in common."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from foreword.text.formats.reader import Reader, Shape
from foreword.text.formats.scanner import NEVER, Frames, scan
from foreword_pack.tokens import BREAK

_LONGEST_OPENER = 20
_QUOTATION = re.compile(r'["“]([^"“”]*)["”]')


class Markup(NamedTuple):
    frames: Frames
    underlines: str = ""  # in the order of their first use, where that gives a title its level


class ScannedReader(Reader[Markup]):
    heading = NEVER  # a pattern for a heading, whose first group is as long as its level
    item: str  # for the start of an item of a list
    opener = NEVER  # for markup that a word may follow at once, besides the usual
    special = NEVER  # and for the characters that need a backslash
    quotes: tuple[tuple[str, str], ...] = (('"', '"'), ("“", "”"))  # the ways to write them, the usual first

    def read(self, above: Markup, line: str) -> tuple[Markup, str]:
        frames, prose = scan(above.frames, line.removeprefix("\ufeff"))
        return Markup(frames, above.underlines), prose

    def word_may_follow(self, head: str) -> bool:
        opens = re.search(rf"(?:{self.opener})[(“]?$", head[-_LONGEST_OPENER:])
        return bool(opens) or super().word_may_follow(head)

    def written(self, text: str, nearby: Sequence[str]) -> str:
        def quoted(quotation: re.Match[str]) -> str:
            source = "".join(nearby)
            opening, closing = max(self.quotes, key=lambda way: len(re.findall(_opening(way), source)))
            return opening + quotation[1] + closing

        return _QUOTATION.sub(quoted, self.escaped(text))

    def escaped(self, text: str) -> str:
        return re.sub(self.special, r"\\\g<0>", text)

    def level(self, line: str) -> int:
        """A line's level as a heading, or 0."""
        return len(found[1]) if (found := re.match(self.heading, line)) else 0

    def shape(self, above: Markup, line: str) -> Shape:
        markup, prose = self.read(above, line)
        is_verbatim = above.frames[-1].mode.is_verbatim and markup.frames == above.frames
        # Mere markup, such as the line that opens a list, divides a label from nothing.
        is_blank = not line.strip() or not (is_verbatim or prose.strip(f" |{BREAK}"))
        return Shape(
            heading=0 if is_verbatim else self.level(line),
            underline=0,
            indent=super().shape(above, line).indent,
            is_blank=is_blank,
            is_item=not is_verbatim and bool(re.match(self.item, line)),
            is_row="|" in prose or (is_blank and bool(line.strip())),
        )


def _opening(quotes: tuple[str, str]) -> str:
    return rf"(?<!\S){re.escape(quotes[0])}\w"
