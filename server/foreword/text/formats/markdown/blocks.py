"""CommonMark's block structure, and the blocks that its dialects add, a line at a time.

All that a line needs to know of the lines above it is one small value. So an edit costs the lines
whose value it changes, however long the document, the list or the fence around it.
"""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from foreword.text.formats.markdown import containers, verbatim
from foreword.text.formats.markdown.containers import DEEPEST_NESTING, INDENT, QUOTE, Containers
from foreword.text.formats.markdown.verbatim import Verbatim
from foreword.text.formats.reader import CURSOR, TAB_SIZE


class Leaf(IntEnum):
    TOP = auto()  # of the document
    NONE = auto()
    EMPTY_ITEM = auto()
    PARAGRAPH = auto()
    HEADING = auto()
    CAPTION = auto()  # a field, or the top of a box: it ends with its line, and no code hangs below it
    INDENTED_CODE = auto()
    VERBATIM = auto()
    SCRIPT = auto()  # MDX's imports and exports
    RULE_AT_TOP = auto()  # and then a blank line: front matter only if a key follows
    FRONT_MATTER_START = auto()
    FRONT_MATTER = auto()


class Blocks(NamedTuple):
    """The blocks that are open between two lines."""

    containers: Containers = ()
    leaf: Leaf = Leaf.TOP
    verbatim: Verbatim | None = None  # what ends the leaf


class Line(NamedTuple):
    blocks: Blocks  # after the line
    content: str | None = None  # its inline Markdown, unless it has none
    continues: bool = False  # the paragraph above


_TASK = re.compile(r"\[[^\]\d]\] |(?:TODO|DOING|DONE|LATER|NOW|WAITING|CANCELL?ED) (?:\[#[A-C]\] )?")
_UNDERLINE = re.compile(r" {0,3}(?:=++|-++) *$")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|: ]++$")
_HEADING = re.compile(r"#{1,6}(?: |$)")
_TARGET = r"<[^>]*+>?|(?:\{[{%][^{}]*+\}\}?|\S)*+"
_LINK_DEFINITION = re.compile(rf"\[(?:[^\]\\]|\\.)++\]: *+(?:{_TARGET}) *+(?:[\"'(].*)?$")
_LABEL = re.compile(r"\([^\s()]++\)= *$")  # MyST's
_KEY = re.compile(r"[\w-]+ *[:=]")
_FRONT_MATTER = {"---": Verbatim(r"^(?:---|\.\.\.)\s*$"), "+++": Verbatim(r"^\+\+\+\s*$")}
_KIND = rf"[\w.{CURSOR}-]*+"
# Each names a kind of box, and the rest of its line is a title. The body of the first is indented.
_ADMONITION = re.compile(rf"""(?:!!!|\?\?\?\+?) ++{_KIND}(?: inline(?: end)?\b)?|===[!+]* ++(?=["'])""")
_DIVISION = re.compile(
    rf"""
      (?::::++|///++) [ ]*+ (?: \{{[^}}]*+\}}? | {_KIND} (?:[ ]\|)? )
    | \[! (?!\[) [^\]]*+ \]? [+-]?
    | (?i:\#\+(?:begin|end)_) {_KIND}
    """,
    re.VERBOSE,
)
_ORG_SETTING = re.compile(r"#\+[A-Za-z]|(?:SCHEDULED|DEADLINE): <")  # which Logseq keeps
_FIELD = re.compile(rf"\w{_KIND}::(?!\S)")
_SCRIPT_WORDS = ("import ", "export ")
_SCRIPT = re.compile(
    r"""import (?:[{*'"]|\w+, *[{*]|\w+ from ['"])|export (?:[{*]|(?:const|let|default function|function) )"""
)
_AT_TOP = (Leaf.TOP, Leaf.RULE_AT_TOP, Leaf.FRONT_MATTER_START, Leaf.FRONT_MATTER)
_BLANK = Line(Blocks((), Leaf.NONE))
_IN_PARAGRAPH = Blocks((), Leaf.PARAGRAPH)


def read(above: Blocks, line: str, is_mdx: bool) -> Line:
    """What a line without its line end holds, given the blocks that are open above it."""
    if above.leaf in _AT_TOP:
        return _read_front_matter(above, line.removeprefix("\ufeff"), is_mdx)
    in_paragraph = above.leaf is Leaf.PARAGRAPH
    if not above.containers and not above.verbatim:  # most lines are one of these two
        if not line:
            return _BLANK
        if line[0].isalpha() and "::" not in line and not line.startswith(_SCRIPT_WORDS):
            return Line(_IN_PARAGRAPH, line, in_paragraph)

    within, rest = containers.continued(
        above.containers, line.expandtabs(TAB_SIZE), last_is_empty=above.leaf is Leaf.EMPTY_ITEM
    )
    all_continue = within == above.containers
    if above.verbatim and all_continue and above.verbatim.takes(rest):
        block = above.verbatim.after(rest.lstrip(" ") if is_mdx else rest)
        return Line(Blocks(within, above.leaf if block else Leaf.NONE, block))
    if in_paragraph and all_continue and _UNDERLINE.match(rest):
        return Line(Blocks(within, Leaf.HEADING))
    if _starts_script(line, is_mdx) and not (in_paragraph and all_continue):
        return Line(Blocks((), Leaf.SCRIPT, verbatim.SCRIPT.after(line)))
    margin = len(rest) - len(rest.lstrip(" "))
    if margin >= INDENT and _starts_list(above, line, rest[margin:], is_mdx):
        return _read_rest(_BLANK.blocks, (*within, margin), rest[margin:], is_mdx)
    return _read_rest(above, within, rest, is_mdx)


def _read_rest(above: Blocks, within: Containers, rest: str, is_mdx: bool) -> Line:
    """Of a line, past the margins of the containers that it is still `within`."""
    in_paragraph = above.leaf is Leaf.PARAGRAPH
    opened, rest = containers.opened(rest, interrupting=in_paragraph and within == above.containers)
    within += opened
    if len(within) > DEEPEST_NESTING:
        return Line(Blocks(within[:DEEPEST_NESTING], Leaf.NONE))
    if not rest.strip(" "):
        return Line(Blocks(within, Leaf.EMPTY_ITEM if opened and opened[-1] != QUOTE else Leaf.NONE))
    paragraph = above if in_paragraph and not opened else None
    if rest.startswith(" " * INDENT) and not is_mdx and above.leaf is not Leaf.CAPTION:
        code = Line(Blocks(within, Leaf.INDENTED_CODE))
        return Line(paragraph, rest.lstrip(" "), continues=True) if paragraph else code
    if opened and (task := _TASK.match(rest)):
        return Line(Blocks(within, Leaf.PARAGRAPH), rest[task.end() :])
    return _read_leaf(within, rest, paragraph)


def _read_front_matter(above: Blocks, line: str, is_mdx: bool) -> Line:
    if not above.verbatim:
        if block := _FRONT_MATTER.get(line.rstrip()):
            return Line(Blocks((), Leaf.FRONT_MATTER_START, block))
    elif not above.verbatim.after(line):
        return _BLANK
    elif not line.strip() and above.leaf is not Leaf.FRONT_MATTER:
        return Line(above._replace(leaf=Leaf.RULE_AT_TOP))
    elif above.leaf is not Leaf.RULE_AT_TOP or _KEY.match(line):
        return Line(above._replace(leaf=Leaf.FRONT_MATTER))
    return read(_BLANK.blocks, line, is_mdx)


def _starts_script(line: str, is_mdx: bool) -> bool:
    return line.startswith(_SCRIPT_WORDS) and (is_mdx or bool(_SCRIPT.match(line)))


def _starts_list(above: Blocks, line: str, content: str, is_mdx: bool) -> bool:
    """Whether a line that is indented as code is a list after all, as outliners write theirs."""
    if is_mdx:
        return bool(containers.ITEM_MARKER.match(content) or containers.QUOTE_MARKER.match(content))
    is_outline = above.leaf in (Leaf.HEADING, Leaf.CAPTION) or line.lstrip("> ").startswith("\t")
    return is_outline and above.leaf is not Leaf.INDENTED_CODE and bool(containers.ITEM_MARKER.match(content))


def _read_leaf(within: Containers, rest: str, paragraph: Blocks | None) -> Line:
    """`paragraph` is the one that this line continues, unless the line starts something else."""
    closed = Blocks(within, Leaf.NONE)
    content = rest.lstrip(" ")
    if "::" in content and _FIELD.match(content):
        return Line(Blocks(within, Leaf.CAPTION), content)
    if not content[0].isalpha():
        if containers.RULE.match(content):
            return Line(closed)
        if marker := _HEADING.match(content):
            return Line(Blocks(within, Leaf.HEADING), content[marker.end() :])
        opens, block = verbatim.opened_by(content)
        if opens:
            return Line(Blocks(within, Leaf.VERBATIM, block) if block else closed)
        if marker := _ADMONITION.match(content):
            body = len(rest) - len(content) + INDENT
            return Line(Blocks((*within, body), Leaf.NONE), content[marker.end() :])
        if marker := _DIVISION.match(content):
            return Line(Blocks(within, Leaf.CAPTION), content[marker.end() :])
        if _TABLE_RULE.match(content):
            return Line(paragraph or Blocks(within, Leaf.PARAGRAPH))
        if _LINK_DEFINITION.match(content) or _LABEL.match(content):
            return Line(closed)
    if _ORG_SETTING.match(content):
        return Line(closed)
    return Line(paragraph or Blocks(within, Leaf.PARAGRAPH), content, continues=bool(paragraph))
