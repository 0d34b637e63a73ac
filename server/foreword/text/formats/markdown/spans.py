"""The table of inline markup. Where two spans start at one place, the first applies."""

import html
import re
from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from foreword.text.formats.markdown import notes, openers
from foreword.text.formats.plain import NOTE_MARK
from foreword.text.formats.reader import CURSOR
from foreword.text.formats.scanner import CELL
from foreword_pack.tokens import OPAQUE

Text = str | Callable[[re.Match[str]], str]


class Span(NamedTuple):
    """Its patterns are for `re.VERBOSE`."""

    body: str
    closer: str = ""  # which may still be missing at the end of the line
    reopener: Text = ""  # put before the next line, if it is
    prose: Text = OPAQUE  # what stands in its place
    wraps_blocks: bool = False  # if it has a line to itself


FIRST_SIGN = r"[\\`$<\[\]!{&|#^:¹²³⁰-⁹](?<![:!&\]](?!\S))"
TEXT_COMMAND = r"""
    \\ (?: text(?!tt)[a-z]{2}|emph|underline|footnote|caption|chapter|(?:sub)*(?:section|paragraph) )
    \*? \{
"""

_DEEPEST_BRACES = 8
_BRACES = reduce(
    lambda inner, _: rf"\{{ (?:[^{{}}]++|{inner})*+ (?:\}}|$)", range(_DEEPEST_BRACES), r"\{ [^}]*+ \}?"
)
_NAME = rf"[A-Za-z_:@{CURSOR}][\w:.{CURSOR}-]*+"
_VALUE = r"""(?:"[^"]*+(?:"|$)|'[^']*+(?:'|$)|(?=\{)|[^\s"'<>]++|$)"""
_ATTRIBUTE = rf"(?: \s++ {_NAME} (?:\s*+=\s*+{_VALUE})? | \s*+ {_BRACES} )"
_HOLDS_CODE = r"(?i:code|kbd|samp|tt|pre|script|style|math)"
_IN_NO_PATH = r"(?: (?<![\w:.\\]) | (?=\\\w++[\[{]) )"
_ATTRIBUTES_FOLLOW = r"(?= [ ]*+ (?:[\#.:=] | /\* | [\w-]++= | -\W) | \w++\}` )"


def _as_written(span: re.Match[str]) -> str:
    return span[0]


def _open_braces(span: re.Match[str]) -> str:
    return "{" * min(span[0].count("{") - span[0].count("}"), _DEEPEST_BRACES)


def _open_tag(tag: re.Match[str]) -> str:
    if value := _open_braces(tag) or '"' * (tag[0].count('"') % 2):
        return f"<a b={value}"
    is_sure = "=" in tag[0] or not tag.start()
    return "<a" if is_sure else " <a"


def _filled_in(template: re.Match[str]) -> str:
    wraps_words = template.string[template.end() : template.end() + 1].isalpha()
    return " " if wraps_words else OPAQUE


DISPLAY_MATH = Span(rf"{openers.DISPLAY} .*?", r"\$\$", "$$")
_CODE_AND_MATH = [
    Span(
        rf"{openers.BACKTICKS} (?:[^`]++ | (?!(?P=ticks)(?!`))`++)*+",
        "(?P=ticks)",
        lambda code: f"{code['ticks']}x",
    ),
    DISPLAY_MATH,
    Span(r"\$\$++ (?![^\s$]*+\$(?!\$))", prose=_as_written),  # how dear a place is
    Span(r"\$ (?=\S) (?:[^$\\`]|\\.)++ (?<![\s(]) \$ (?!\d)"),
    Span(openers.PRICE, prose=_as_written),
    Span(r"\$ (?:[A-Z][A-Z_]{2,}+\b | \{\w++\})"),  # a shell's variable
    Span(rf"{openers.FORMULA} (?:[^$\\]|\\.?)*+", r"\$", "$x"),
    Span(rf"{openers.PARENTHESIS} .*?", r"\\\)", r"\("),
    Span(rf"{openers.BRACKET} .*?", r"\\\]", r"\["),
]
_LATEX = [
    Span(
        r"(?P<begin> \\begin\{ (?P<environment>[\w*]++) \} ) .*?",
        r"\\end\{ (?P=environment) \}",
        lambda environment: environment["begin"],
    ),
    Span(TEXT_COMMAND, prose=" "),
    Span(
        rf"{_IN_NO_PATH} \\[A-Za-z][A-Za-z{CURSOR}]*+ \*? (?:\[[^\]]*+\]? | {_BRACES})*+",
        reopener=lambda command: (braces := _open_braces(command)) and rf"\x{braces}",
    ),
]
_NOTE_MARKS = [
    Span(rf"{NOTE_MARK} (?:\([^\s()]*+\))? | <sup>\W*+\d[\d\W]*?</sup> | \^\d++\^", prose=""),
    Span(r"(?: \[\^(?![ ]) | \[-?@(?![^\]]*+\]\() ) [^\]]*+ \]?", prose=""),  # a footnote or a citation
    Span(r"\^\[", prose=" "),  # the note itself follows
]
_HTML = [
    Span("<!-- .*?", "-->", "<!--", prose=" "),
    Span(
        rf"<(?P<element>{_HOLDS_CODE}) (?=>|[ ][^<>]*+(?<!/)>) .*?",
        "</(?P=element)>",
        lambda element: f"<{element['element']}>",
    ),
    Span(r"<[\w.+-]++[:@][^\s<>]*+>? | <\d{4}-\d\d-\d\d [^<>]*+ >"),  # an address or a date
    Span(rf"{openers.ANGLE} /?{_NAME} {_ATTRIBUTE}*+ \s*+/?", ">", _open_tag, prose=" ", wraps_blocks=True),
    Span(r"&\#?\w++;", prose=lambda entity: html.unescape(entity[0]).replace(CURSOR, "")),
]
_NOTES = [
    Span(r"\[\[ (?P<link>[^\[\]]++) \]\] (?!\()", prose=lambda link: notes.wikilink(link["link"])),
    Span(r"!?\[\[ (?! [ ] | [^\[\]]*+ \] (?:[^\]]|\]\() ) .*?", r"\]\]"),  # embedded, or still being typed
    Span(
        rf"(?<![^\s(\[,*_]) \# (?: \[\[ [^\]]*+ \]*+ | (?!\d++\b) \w[\w/{CURSOR}-]*+ )",
        prose=lambda tag: notes.key(tag[0]),
    ),
    Span(rf"(?<!\S) \^[a-z\d{CURSOR}-]++ [ ]*+$", prose=""),  # a block's id
    Span(rf"(?<![\w:]) :[a-z][\w+{CURSOR}-]*+: (?![\w:])", prose=""),  # an emoji
]
_SITES = [
    Span(rf"{openers.TEMPLATE} .*?", r"\}\}+", "{{<", prose=_filled_in, wraps_blocks=True),
    Span(r"\{% .*?", r"%\}", "{%", prose=" ", wraps_blocks=True),
    Span(r"<% [^<>]*+ (?<=%)>"),
    Span(rf"(?: (?<=[\])`]) \{{ | \\?\{{ {_ATTRIBUTES_FOLLOW} ) [^}}]*+", r"\}", "{.", prose=""),
]
_COMMONMARK = [
    Span(rf"\\[^\w\s{CURSOR}] | \\$", prose=lambda escape: escape[0][1:]),
    Span(r"\]\[ [^\]]*+ \]? | !\[", prose=""),
    Span(r"\]\( (?: [^()\\] | \\.? | \( (?:[^()]|\([^()]*+\))*+ \)? )*+", r"\)", "](", prose=""),
    Span(r"\|", prose=CELL),
]
_EXPRESSION = Span(rf"(?!\{{[\#.]) {_BRACES}", reopener=_open_braces, prose=_filled_in, wraps_blocks=True)

MARKDOWN = (*_CODE_AND_MATH, *_LATEX, *_NOTE_MARKS, *_HTML, *_NOTES, *_SITES, *_COMMONMARK)
MDX = (_EXPRESSION, *MARKDOWN)
