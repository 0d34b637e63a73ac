"""MyST's directives. Those that hold prose are fenced like code, so here each is rewritten as a division."""

import re
from enum import Enum, auto
from typing import NamedTuple

from foreword.text.formats.directives import FRAMING, SPOKEN
from foreword.text.formats.markdown.containers import DEEPEST_NESTING
from foreword.text.formats.reader import CURSOR, ITEM_MARKER


class Part(Enum):
    BODY = auto()
    HEAD = auto()  # where options may follow
    YAML = auto()  # options between two rules


class Directives(NamedTuple):
    fences: tuple[str, ...] = ()  # of those that are open
    part: Part = Part.BODY  # of the innermost


_FENCE = r"(?P<fence>`{3,}+|~{3,}+|:{3,}+)"
_MARGIN = rf"(?P<margin>(?:[\s>]|{ITEM_MARKER}\s)*+)"
_OPENER = re.compile(rf"{_MARGIN}{_FENCE} *+\{{(?:{SPOKEN}\}}(?P<title>.*)|{FRAMING}\}})")
_CLOSER = re.compile(rf"{_MARGIN}{_FENCE}\s*$")
_OPTION = re.compile(rf"[\s>]*+:[\w{CURSOR}-]++(?::|$)")


def read(above: Directives, line: str) -> tuple[Directives, str]:
    """The directives that are open after a line outside code, and what the line is to other dialects."""
    fences, part = above
    if "{" in line and (opener := _OPENER.match(line)) and len(fences) < DEEPEST_NESTING:
        division = f"{opener['margin']}:::{{}}{opener['title'] or ''}"
        return Directives((*fences, opener["fence"]), Part.HEAD), division
    if not fences:
        return above, line
    if (closer := _CLOSER.match(line)) and closer["fence"].startswith(fences[-1]):
        return Directives(fences[:-1]), f"{closer['margin']}:::"
    if part is not Part.BODY and line.strip() == "---":
        return Directives(fences, Part.YAML if part is Part.HEAD else Part.BODY), ""
    if part is Part.YAML or (part is Part.HEAD and _OPTION.match(line)):
        return above, ""
    return Directives(fences), line
