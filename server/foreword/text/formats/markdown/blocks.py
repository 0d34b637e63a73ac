"""CommonMark's block structure, a line at a time.

All that a line needs to know of the lines above it is one small value. So an edit costs the lines
whose value it changes, however long the document, the list or the fence around it.
"""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from foreword.text.formats.reader import TAB_SIZE

_DEEPEST_NESTING = 64
_FOOTNOTE_INDENT = 4
_QUOTE = 0  # any other container is a list item, kept as the indent of its content


class Leaf(IntEnum):
    TOP = auto()  # of the document
    NONE = auto()
    EMPTY_ITEM = auto()
    PARAGRAPH = auto()
    RAW = auto()  # fenced code, HTML or math
    RULE_AT_TOP = auto()  # and then a blank line: front matter only if a key follows
    FRONT_MATTER_START = auto()
    FRONT_MATTER = auto()


class Blocks(NamedTuple):
    """The blocks that are open between two lines."""

    containers: tuple[int, ...] = ()
    leaf: Leaf = Leaf.TOP
    closer: str = ""  # a pattern for what ends the leaf


class Line(NamedTuple):
    blocks: Blocks  # after the line
    content: str | None = None  # its inline Markdown, unless it has none
    continues: bool = False  # the paragraph above


_QUOTE_MARKER = re.compile(r" {0,3}> ?")
_ITEM_MARKER = re.compile(r"( {0,3}(?:[-+*]|(\d{1,9})[.)]))(?: *$| {1,4}(?! )| )")
_FOOTNOTE_MARKER = re.compile(r" {0,3}\[\^[^\]\s]+\]: *")
_CHECKBOX = re.compile(r"\[[ xX]\] ")
_RULE = re.compile(r" {0,3}([-*_]) *+(?:\1 *+){2,}+$")
_UNDERLINE = re.compile(r" {0,3}(?:=++|-++) *$")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]++$")
_HEADING = re.compile(r"#{1,6}(?: |$)")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_DEFINITION = re.compile(r"\[(?:[^\]\\]|\\.)++\]: *+(?:<[^>]*+>?|\S*+) *+(?:[\"'(].*)?$")
_KEY = re.compile(r"[\w-]+ *[:=]")
_FRONT_MATTER_CLOSERS = {"---": r"(?:---|\.\.\.)\s*$", "+++": r"\+\+\+\s*$"}
_RAW_BLOCKS = [
    (re.compile(r"(?i)<(?:pre|script|style|textarea)(?: |>|$)"), r"(?i)</(?:pre|script|style|textarea)>"),
    (re.compile(r"<!--(?!.*-->)"), r"-->"),
    (re.compile(r"<\?"), r"\?>"),
    (re.compile(r"<!\[CDATA\["), r"\]\]>"),
    (re.compile(r"<![A-Za-z]"), r">"),
    (re.compile(r"\$\$(?!.*\$\$)"), r"\$\$"),
    (re.compile(r"\\begin\{"), r"\\end\{"),
]
_AT_TOP = (Leaf.TOP, Leaf.RULE_AT_TOP, Leaf.FRONT_MATTER_START, Leaf.FRONT_MATTER)
_BLANK = Line(Blocks((), Leaf.NONE))
_IN_PARAGRAPH = Blocks((), Leaf.PARAGRAPH)


def read(above: Blocks, line: str) -> Line:
    """What a line without its line end holds, given the blocks that are open above it."""
    if above.leaf in _AT_TOP:
        return _read_front_matter(above, line.removeprefix("\ufeff"))
    if not above.containers and not above.closer:  # most lines are one of these two
        if not line:
            return _BLANK
        if line[0].isalpha():
            return Line(_IN_PARAGRAPH, line, above.leaf is Leaf.PARAGRAPH)

    containers, rest = _continue_containers(above, line.expandtabs(TAB_SIZE))
    all_continue = len(containers) == len(above.containers)
    if above.closer and all_continue:
        return Line(Blocks(containers, Leaf.NONE) if re.search(above.closer, rest) else above)
    in_paragraph = above.leaf is Leaf.PARAGRAPH
    if in_paragraph and all_continue and _UNDERLINE.match(rest):
        return Line(Blocks(containers, Leaf.NONE))

    opened, rest = _open_containers(rest, interrupting=in_paragraph and all_continue)
    containers += opened
    if len(containers) > _DEEPEST_NESTING:
        return Line(Blocks(containers[:_DEEPEST_NESTING], Leaf.NONE))
    if not rest.strip(" "):
        return Line(Blocks(containers, Leaf.EMPTY_ITEM if opened and opened[-1] != _QUOTE else Leaf.NONE))
    return _read_leaf(containers, rest, paragraph=above if in_paragraph and not opened else None)


def _read_front_matter(above: Blocks, line: str) -> Line:
    if above.leaf is Leaf.TOP:
        if closer := _FRONT_MATTER_CLOSERS.get(line.rstrip()):
            return Line(Blocks((), Leaf.FRONT_MATTER_START, closer))
    elif re.match(above.closer, line):
        return Line(Blocks((), Leaf.NONE))
    elif not line.strip() and above.leaf is not Leaf.FRONT_MATTER:
        return Line(above._replace(leaf=Leaf.RULE_AT_TOP))
    elif above.leaf is not Leaf.RULE_AT_TOP or _KEY.match(line):
        return Line(above._replace(leaf=Leaf.FRONT_MATTER))
    return read(Blocks((), Leaf.NONE), line)


def _continue_containers(above: Blocks, rest: str) -> tuple[tuple[int, ...], str]:
    for depth, indent in enumerate(above.containers):
        if indent == _QUOTE:
            if not (marker := _QUOTE_MARKER.match(rest)):
                return above.containers[:depth], rest
            rest = rest[marker.end() :]
        elif not rest.strip(" "):
            if above.leaf is Leaf.EMPTY_ITEM and depth == len(above.containers) - 1:
                return above.containers[:depth], rest
        elif rest.startswith(" " * indent):
            rest = rest[indent:]
        else:
            return above.containers[:depth], rest
    return above.containers, rest


def _open_containers(rest: str, *, interrupting: bool) -> tuple[tuple[int, ...], str]:
    opened: list[int] = []
    while len(opened) <= _DEEPEST_NESTING:
        if marker := _QUOTE_MARKER.match(rest):
            opened.append(_QUOTE)
        elif marker := _FOOTNOTE_MARKER.match(rest):
            opened.append(_FOOTNOTE_INDENT)
        elif (marker := _ITEM_MARKER.match(rest)) and not _RULE.match(rest):
            is_empty = marker.end() == len(rest)
            if interrupting and not opened and (is_empty or int(marker[2] or 1) != 1):
                break
            opened.append(marker.end(1) + 1 if is_empty else marker.end())
        else:
            break
        rest = rest[marker.end() :]
    return tuple(opened), rest


def _read_leaf(containers: tuple[int, ...], rest: str, paragraph: Blocks | None) -> Line:
    """`paragraph` is the one that this line continues, unless the line starts something else."""
    closed = Blocks(containers, Leaf.NONE)
    content = rest.lstrip(" ")
    if rest.startswith("    "):
        return Line(paragraph, content, continues=True) if paragraph else Line(closed)
    if not content[0].isalpha():
        if _RULE.match(content):
            return Line(closed)
        if marker := _HEADING.match(content):
            return Line(closed, content[marker.end() :])
        if fence := _FENCE.match(content):
            return Line(Blocks(containers, Leaf.RAW, rf"^ {{0,3}}{fence[0][0]}{{{fence.end()},}}+ *$"))
        for opener, closer in _RAW_BLOCKS:
            if marker := opener.match(content):
                is_closed = re.search(closer, content[marker.end() :])
                return Line(closed if is_closed else Blocks(containers, Leaf.RAW, closer))
        if _TABLE_RULE.match(content):
            return Line(paragraph or Blocks(containers, Leaf.PARAGRAPH))
        if not paragraph and _DEFINITION.match(content):
            return Line(closed)
        if marker := _CHECKBOX.match(content):
            content = content[marker.end() :]
    return Line(paragraph or Blocks(containers, Leaf.PARAGRAPH), content, continues=bool(paragraph))
