"""Org mode."""

from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule, any_of, footnote
from foreword_pack.tokens import OPAQUE

_STATES = any_of("TODO DONE NEXT STARTED DOING WAIT(?:ING)? HOLD SOMEDAY CANCELL?ED COMMENT")
_LITERAL_BLOCKS = any_of("src example export comment latex html")
_LINK_TYPES = any_of("https? file id mailto doi attachment elisp shell info help [a-z]*ref label")

_HEADING = r"(\*+) "
_ITEM = r"\s*(?:[-+]|(?<=\s)\*|\d{1,3}[.)])\s+"
_AT_HEADING = rf"(?=\n{_HEADING})"  # it ends whatever was left unclosed
_AT_ELEMENT = rf"(?=\n(?:{_HEADING}|{_ITEM}|\s*(?:#\+|\|)))"
# Where a mark of emphasis may open, and where it may close.
_OPENS, _CLOSES = r"""(?<![^\s({'"“‘\[|*/_—–-])""", r"""(?![^\s.,;:!?'"”’)}\[\]|*/_\\—–-])"""

_BODY = Mode(is_prose=True, spans_paragraphs=True)
_TITLE, _NOTE = Mode(is_prose=True), Mode(is_prose=True)

_CODE_OPENS = rf"{_OPENS}(?P<mark>[=~])(?=[^\s\d/>=~)]|\S.{{0,200}}?(?<=\S)(?P=mark){_CLOSES}|\S(?P=mark))."
_MATH_OPENS = r"(?<!\w)\$(?=[A-Za-z\\(|{]|\S[^$]{0,200}(?<!\s)\$(?!\w)|\S\$)"
_CALL_OPENS = r"\{\{\{|<<<?(?=\w)|@@\w+:|\b(?:src|call)_[\w-]+(?:\[[^\[\]]*+\])?[{(]"
_BLOCK_OPENS = rf"\n\s*#\+(?i:begin(?P<block>_{_LITERAL_BLOCKS}\b|:))"

_INLINE = [
    # Links, notes and citations.
    Rule(r"\[\[[^\[\]]*+\]\[|\]\]"),
    Rule(r"\[\[", OPAQUE, CODE, rf"\]\]|\]\[|{_AT_ELEMENT}"),
    *footnote(r"\[fn:[\w-]*:", _NOTE, r"\]"),
    Rule(r"\[(?:fn|cite)[:/]", "", CODE, rf"\]|{_AT_ELEMENT}"),
    Rule(r"\b[a-z]{0,5}cite[a-z]*+:\S*\w"),
    Rule(rf"\b{_LINK_TYPES}:[^\s\]]*[\w/]", OPAQUE),
    # Code and math. Unless they are closed, `~5`, `~/notes`, `=>` and `$5` are what they seem.
    Rule(_CALL_OPENS, OPAQUE, CODE, r"\}+|>>+|@@|$"),
    Rule(_CODE_OPENS, OPAQUE, CODE, rf"(?<=\S)(?P=mark){_CLOSES}|{_AT_ELEMENT}"),
    Rule(r"\$\$|\\[(\[]", OPAQUE, CODE, rf"\$\$|\\[)\]]|{_AT_HEADING}"),
    Rule(r"(?<!\w)\$[A-Z_]{3,}\b(?!\$)", OPAQUE),  # a shell's variable
    Rule(_MATH_OPENS, OPAQUE, CODE, rf"\$|{_AT_ELEMENT}"),
    Rule(r"\\[A-Za-z]++(?:\[[^\[\]]*+\]?|\{[^{}]*+\}?)*+", OPAQUE),  # LaTeX
    Rule(r"[<\[]\d{4}-\d\d[^<>\[\]]*+[>\]]?", OPAQUE),  # a date
    Rule(r"\[\d*(?:%|/\d*)\]|\\\\$"),  # a count of tasks, or a line break
    Rule(rf"{_OPENS}/(?=[^\s/])(?![\w.-]*+/\w)|(?<=\S)/{_CLOSES}"),  # italics, but no path
    Rule(r" ::(?!\S)", ":"),
    Rule(r"\|", CELL),
]
_NOTE.rules = _INLINE
_TITLE.rules = [Rule(r"\s:[\w@#%:]++\s*$"), *_INLINE]  # its tags
_BODY.rules = [
    Rule(rf"\n{_HEADING} *(?:{_STATES} +)?(?:\[#\w\])?", APART, _TITLE, "$", APART),
    Rule(r"\n\s*#\+(?i:(?:sub)?title|caption|description):", APART, _TITLE, "$", APART),
    Rule(r"\n\s*#\+(?i:begin_src +org)\b", APART, VERBATIM, r"\n\s*#\+(?i:end_src).*"),  # it quotes headings
    Rule(_BLOCK_OPENS, APART, VERBATIM, rf"\n\s*#\+(?i:end(?P=block)).*|{_AT_HEADING}"),
    Rule(r"\n\s*:(?i:properties|logbook):", APART, VERBATIM, rf"\n\s*:(?i:end):|{_AT_HEADING}"),
    Rule(r"\n\s*\\begin\{(?P<name>[\w*]+)\}", APART, VERBATIM, rf"\\end\{{(?P=name)\}}|{_AT_HEADING}"),
    Rule(r"\n\s*(?:#\+|[#:](?!\S)|:[\w+-]+(?::|$)).*", APART),  # a keyword, comment, example or drawer
    Rule(r"\n\s*(?:(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):|%%\(|\|-|-{5}).*", APART),  # a time, or a rule
    Rule(rf"\n{_ITEM}(?:\[@\d+\] *)?(?:\[[ xX-]\])?|\n\[fn:[\w-]+\]", APART),
    *_INLINE,
]


class OrgReader(ScannedReader):
    languages = ("org",)
    suffixes = (".org",)
    start = Markup((Frame(_BODY),))
    heading, item = _HEADING, _ITEM
    opener = rf"{_OPENS}/|\[fn:[\w-]*:"
