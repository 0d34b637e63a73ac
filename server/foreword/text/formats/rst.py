"""reStructuredText, with Sphinx's directives and roles. What is not prose ends where its indent does."""

import re

from foreword.text.formats.directives import LITERAL, SPOKEN
from foreword.text.formats.reader import Shape
from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule
from foreword.text.secrets.labels import may_hold_label
from foreword_pack.tokens import OPAQUE

_ITEM = r" *(?:(?:[-*+•]|\(?(?:\d{1,3}|[#a-z])\)|(?:\d{1,3}|#)\.)(?: +|$))++"
_DIRECTIVE = rf"\n(?:{_ITEM}| *)\.\. +"
_FIELD = r"\n *:[^\s:`][^:`]*+(?::(?!\S)|$)"
_ROLE = r"(?<![\w:])(?::[\w+.-]++){1,3}:`"
_MARGIN = re.compile(rf"\n(?:{_ITEM}| *)")
_UNDERLINE = re.compile(r"""(?P<line>[-=~^"'`#*+_.:])(?P=line){2,}+\s*$""")
_TAB_SIZE = 8

_BODY, _HEAD, _LINK = Mode(is_prose=True, spans_paragraphs=True), Mode(is_prose=True), Mode(is_prose=True)
_LISTING = Mode(spans_paragraphs=True, is_verbatim=True)


def _dedent(found: re.Match[str]) -> str:
    """A pattern for the start of a line that is no further in than the text of this one."""
    margin = _MARGIN.match(found.string)
    assert margin
    return rf"(?=\n {{0,{margin.end() - 1}}}\S)"


def _field_name(found: re.Match[str]) -> str:
    """It is a key, and no prose. But one that names a secret must stay, to govern its value."""
    return APART + found[0].lstrip("\n :") if may_hold_label(found[0]) else APART


_LINK.rules = [Rule(" ?<", "", CODE, ">|(?=`)")]
_LISTING.rules = [Rule(r"\n +:caption:|(?<=-table::) ", APART, _HEAD, "$", APART)]
_BODY.rules = [
    Rule(rf"\n{_UNDERLINE.pattern}|\n *(?:\+[-=+]+|=+ [= ]+)$", APART),
    Rule(rf"{_DIRECTIVE}(?i:{SPOKEN}) ?::", APART, _HEAD),
    Rule(rf"{_DIRECTIVE}{LITERAL} ?::", APART, _LISTING, _dedent),
    Rule(rf"{_DIRECTIVE}[\w:.+-]+ ?::(?!\S).*", APART, _HEAD),  # of any other, the body is prose
    Rule(rf"{_DIRECTIVE}\[[^\s\]]+\]", APART),  # a footnote
    Rule(rf"{_DIRECTIVE}|\n *(?:\.\.$|__ )", APART, VERBATIM, _dedent),  # a comment or a definition
    Rule(r"\n *>>>", APART, CODE),
    Rule(rf"\n *:(?:r|var)?type\b[^:`]*+:.*|\n{_ITEM}", APART),
    Rule(_FIELD, _field_name),
    Rule(r"::\s*$", ":", VERBATIM, _dedent),
    Rule("``", OPAQUE, CODE, "``"),
    Rule(r":(?:foot)?cite(?::p)?:`", "", CODE, "`"),
    Rule(":(?:emphasis|strong|title):`", "", _LINK, "`"),
    # Single backticks hold a link if they end as one, or hold words and have not ended yet.
    Rule(r"(?<!\w)`(?=[^`]++`_|[\w'’,.-]+ \w[^`]*+$|[^`<]*\s<)", "", _LINK, "`_*"),
    Rule(rf"{_ROLE}|(?<!\w)_?`(?=\S)", OPAQUE, CODE, r"(?<!\\)`(?:_+|(?::[\w-]+)+:)?"),
    Rule(r"\[[\w#*.-]+\]_"),  # a citation
    Rule(r"(?<![\w|])\|\w[^|]{0,80}+(?:(?<! )\|_*|$)", OPAQUE),  # a substitution
    Rule(r"\n *\|(?!\S)(?!.*\|$)", APART),  # a line of verse, and no row
    Rule(r"\|", CELL),
    Rule(r"\\.?", lambda found: found[0][1:].strip()),
]
# Up to the first blank line of a directive, fields are its options.
_HEAD.rules = [
    Rule(r"\n *:(?:caption|alt):", APART),
    Rule(_FIELD, APART, CODE, _dedent),
    *_BODY.rules,
]


class RstReader(ScannedReader):
    languages = ("restructuredtext", "rst")
    suffixes = (".rst",)
    start = Markup((Frame(_BODY),))
    item = _ITEM
    opener = r"(?<![^\s(:])`"
    special = r"[\\`]|(?<!\w)[*|](?=\S)|(?<=\w)_(?!\w)"

    def read(self, above: Markup, line: str) -> tuple[Markup, str]:
        markup, prose = super().read(above, line.expandtabs(_TAB_SIZE))
        if _UNDERLINE.match(line) and line[0] not in markup.underlines:
            markup = markup._replace(underlines=markup.underlines + line[0])
        return markup, prose

    def shape(self, above: Markup, line: str) -> Shape:
        level = 1 + (above.underlines + line[0]).index(line[0]) if _UNDERLINE.match(line) else 0
        return super().shape(above, line)._replace(underline=level)
