"""AsciiDoc, as Asciidoctor reads it."""

import html
import re

from foreword.text.formats.reader import Shape
from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule, any_of, footnote
from foreword_pack.tokens import OPAQUE

_LITERAL_STYLES = any_of(
    "source listing literal pass comment stem [a-z]+math plantuml ditaa graphviz mermaid"
)
_LINKS = any_of("https? link xref mailto image")

_HEADING = r"(={1,6}|#{1,6}) "
_ITEM = r"\s*(?:\*{1,5}|-|\.{1,5}|\d{1,3}\.|<[\d.]+>)\s+"
_FENCE = r"-{4,}|\.{4,}|\+{4,}|/{4,}|```|[,:]==="
_DELIMITER = r"(?:={4,}|\*{4,}|_{4,}|--|\+|'{3,}|<<<|\|={3,})\s*$"
_ATTRIBUTES = r"\[(?:[^\]]*+|.*\]\s*)$"
_BLOCK_MACRO = r"[a-z]+::(?!\s)(?:[^\[]*+\[.*\]\s*$|[^\s\[]*+\[.*|\S+$)"
_AT_BLOCK = rf"(?=\n(?:(?:{_FENCE})\w*\s*$|{_DELIMITER}|{_ITEM}|\[.*\]\s*$|{_BLOCK_MACRO}))"
# At its bracket, or at the attributes before that.
_LINK_ENDS = r"\^?\]|(?:(?<=\[)|, *)(?:[\w-]+=|\d+(?=[,\]]))[^\]]*+\]?"
_UNDERLINES = "=-~^+"  # the older way to write a title, by level
_WIDEST_TITLE = 80

_BODY, _STYLED = Mode(spans_paragraphs=True), Mode()
_TEXT = Mode(is_prose=True)


def _paragraph_end(found: re.Match[str]) -> str:
    """The first line may yet prove to be a title, by an underline of about its width."""
    line = found.string.strip()
    if (width := len(line)) > _WIDEST_TITLE or not line[0].isalnum():
        return _AT_BLOCK
    return rf"\n[{re.escape(_UNDERLINES)}]{{{max(2, width - 1)},{width + 1}}}\s*$|{_AT_BLOCK}"


_TEXT.rules = [
    Rule(r"\n//.*|\n:[\w!-]+:(?: .*|$)| \+$"),  # a comment, an attribute or a line break
    # A backtick curls a quote beside it, or else opens code.
    Rule(r"[\"']`(?=[^`]*+(?:$|`[\"']))(?<!\w..)", "“"),
    Rule(r"(?<=[\w.,!?])`\"", "”"),
    Rule(r"(?<=[\w.,!?])`'", "'"),
    Rule(r"(?P<ticks>``|(?<![^\W_])`)(?=\S)", OPAQUE, CODE, rf"(?P=ticks)|''|{_AT_BLOCK}"),
    Rule(r"(?<![\w+])\+{1,3}(?=[^\s\d+])|\$\$(?=\S)", OPAQUE, CODE, rf"\++(?!\w)|\+\++|\$\$|{_AT_BLOCK}"),
    # Macros and references. Only notes and links hold prose.
    *footnote(r"footnote:[\w-]*\[", _TEXT, r"\]"),
    Rule(rf"(?:\b{_LINKS}:[^\s\[]{{1,300}}+|\{{[\w-]+\}}[^\s\[]{{0,300}}+)\[(?!\])", "", _TEXT, _LINK_ENDS),
    Rule(r"\b(?:cite|indexterm|anchor):[\w-]*\[|\[\[|\(\(\(", "", CODE, rf"\]+|\)\)\)|{_AT_BLOCK}"),
    Rule(r"\b[a-z]++:[^\s\[]{0,300}+\[", OPAQUE, CODE, rf"(?<!\\)\]|{_AT_BLOCK}"),
    Rule(r"\{(?:nbsp|sp|empty)\}", " "),
    Rule(r"<<[^\s,<>][^,<>]*+,", " ", _TEXT, ">>"),
    Rule(rf"<<[^\s<>][^<>]*+>*|\b{_LINKS}:\S*\w|\{{[\w:-]++\}}?", OPAQUE),
    Rule(r"\[[.#][^\s\[\]]*+\]?#*|\[[\w-]+\](?=[#*_`])#*"),  # a role
    Rule(r"\(\((?=\w)|(?<=\w)\)\)"),  # around a word for the index
    Rule(r"(?::{2,4}|;;)(?!\S)", ":"),
    Rule(r"(?:(?<!\S)[\d.+*<^>]{0,8}[adehlms]?)?\|", CELL),
    Rule(r"&#?\w{1,8};", lambda found: html.unescape(found[0])),
    Rule(r"\\\W", lambda found: found[0][1]),
]
_FENCED = Rule(rf"\n(?P<fence>{_FENCE})(?:(?<=`)\S+)?\s*$", APART, VERBATIM, r"\n(?P=fence)\s*$", APART)
# A style applies to the block that follows it, whether that is delimited or a paragraph.
_STYLED.rules = [
    _FENCED._replace(closes=True),
    Rule(r"\n--\s*$", APART, VERBATIM, r"\n--\s*$", closes=True),
    Rule(r"\n\.(?=[^\s.])", APART, _TEXT, "$", APART),
    Rule(rf"\n{_ATTRIBUTES}"),
    Rule(r"\n", APART, CODE, rf"(?=\n{_DELIMITER})", closes=True),
]
_BODY.rules = [
    _FENCED,
    Rule(rf"\n\[(?:{_LITERAL_STYLES}\b|,).*", APART, _STYLED),
    Rule(r"\n:[\w!-]+:.* \\$", APART, CODE, r"(?<!\\)$"),  # an attribute of several lines
    Rule(r"\nimage::[^\[]*+\[", APART, _TEXT, f"{_LINK_ENDS}|$", APART),
    Rule(rf"\n(?:{_DELIMITER}|{_ATTRIBUTES}|{_BLOCK_MACRO}|//.*|:[\w!-]++(?::.*|$))", APART),
    Rule(rf"\n(?:{_HEADING}|\.(?=[^\s.]))", APART, _TEXT, "$", APART),
    Rule(rf"\n(?:{_ITEM}(?:\[[ x*]\])?|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): )", APART, _TEXT, _AT_BLOCK),
    Rule(r"\n\s++(?!\||.*::(?!\S))", APART, CODE, _AT_BLOCK),  # an indented paragraph is literal
    Rule(r"\n", APART, _TEXT, _paragraph_end, APART),
]


class AsciiDocReader(ScannedReader):
    languages = ("asciidoc", "adoc", "asciidoctor")
    suffixes = (".adoc", ".asciidoc")
    start = Markup((Frame(_BODY),))
    heading, item = _HEADING, _ITEM
    opener = r"""(?<!\w)["']`|(?<![^\s\]])#|<<[\w-]+,"""
    special = r"\{(?=\w+\})|<(?=<\w)|(?<!\w)([*_#`+])(?=\S.*\1(?!\w))"
    quotes = (*ScannedReader.quotes, ('"`', '`"'))

    def shape(self, above: Markup, line: str) -> Shape:
        mode, closer, _ = above.frames[-1]
        end = re.match(closer, f"\n{line}") if mode is _TEXT else None
        level = 1 + _UNDERLINES.find(line[0]) if line and end and end[0] else 0
        shape = super().shape(above, line)
        return shape._replace(underline=level, is_row=shape.is_row or shape.is_blank)  # rows may stand apart
