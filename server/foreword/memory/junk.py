"""Text that reads as prose but is not the writer's: what programs print or generate, and licences."""

import re
from collections import Counter
from itertools import groupby

from foreword_pack.tokens import BREAK

_TIMES_OF_A_TEMPLATE, _TIMES_OF_A_SIGN = 5, 3
_SHORTEST_TEMPLATE = 20  # in characters; "Week 3" is a heading
_WORDS_OF_AN_OPENING = 3
_MOST_OF_A_PARAGRAPH = 0.75
_FIGURE = re.compile(r"\d\w*+(?:[.,:/-]\d\w*+)*+")
_HAS_STOP = re.compile(r"[.!?][\W_]*$")
_LEVELS = r"trace|debug|info|notice|warn(?:ing)?|error|critical|fatal"
_LEVEL = rf"(?:\b(?:{_LEVELS.upper()})\b|[\[\"](?i:{_LEVELS})[\]\"])"
_LOG_LINE = re.compile(rf".{{0,40}}?\d:\d\d.{{0,40}}?(?:{_LEVEL}|\w\[\d+\]:)")
# A person may write one such line: a warning, or a note with the date and the very second.
_SIGN_OF_A_LOG = re.compile(rf"[\W_]*?{_LEVEL}|.{{0,30}}?\d[ T:]\d\d:\d\d:\d\d.*+(?<![.!?])|\W*\{{\"")
_NOT_THE_WRITERS = re.compile(
    r"""permission\s+(?:is\s+hereby\s+granted | to\s+use,\s+copy) | redistribution\s+and\s+use\s+in
      | permitted\s+to\s+copy\s+and\s+distribute | terms\s+and\s+conditions\s+for\s+use,\s+reproduction
      | ^\W* (?:\w+[ ]){1,3} (?:public|font)[ ]license,?\s+version[ ][\d.]+ (?:[ ]-[ ].*|\W*)$
      | generated\b.{0,80}?do[ ]not[ ](?:edit|modify)""",
    re.VERBOSE | re.MULTILINE,
)
_OPENING = 600  # characters


def without_machine_lines(prose: str) -> str:
    """The prose without log lines and those filled in from one template, or a paragraph made of them."""
    lines = prose.split("\n")
    is_machine = _are_logged(lines)
    if len(lines) >= _TIMES_OF_A_TEMPLATE:
        templates = list(map(_template, _FIGURE.sub("0", prose).split("\n")))
        uses = Counter(filter(None, templates))
        is_machine = [
            was or uses[t] >= _TIMES_OF_A_TEMPLATE for was, t in zip(is_machine, templates, strict=True)
        ]
    if not any(is_machine):
        return prose
    kept: list[str] = []
    for _, group in groupby(zip(lines, is_machine, strict=True), lambda entry: entry[0].strip() == BREAK):
        own = [BREAK if machine else line for line, machine in group]
        kept += own if own.count(BREAK) < _MOST_OF_A_PARAGRAPH * len(own) else [BREAK]
    return "\n".join(kept)


def is_boilerplate(text: str) -> bool:
    """Whether a text opens as a licence or a generated file does."""
    return bool(_NOT_THE_WRITERS.search(text[:_OPENING].lower()))


def _are_logged(lines: list[str]) -> list[bool]:
    signs = [bool(_SIGN_OF_A_LOG.match(line)) for line in lines]
    are_many = sum(signs) >= _TIMES_OF_A_SIGN
    return [
        (sign and are_many) or (":" in line and bool(_LOG_LINE.match(line)))
        for line, sign in zip(lines, signs, strict=True)
    ]


def _template(line: str) -> str:
    """What a line would share with others of its template, with its figures as 0."""
    has_figure, has_stop = "0" in line, bool(_HAS_STOP.search(line[-_SHORTEST_TEMPLATE:]))
    if len(line) < _SHORTEST_TEMPLATE or (has_stop and not has_figure):
        return ""
    opening = " ".join(line.split(None, _WORDS_OF_AN_OPENING)[:_WORDS_OF_AN_OPENING])
    is_status = has_figure and not has_stop and "0" not in opening and BREAK not in opening
    return opening if is_status else line
