"""LaTeX. Anyone may define a command, so an unknown one's argument is prose only if it reads as words."""

import re

from foreword.text.formats.latex import characters, names
from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule, footnote
from foreword_pack.tokens import OPAQUE

_END = r"(?![A-Za-z@])\*?(?:<[-+\d,]*>)?(?: +(?=\{))?"  # of a command's name, with a slide's overlay
_OPTION, _KEY_IN_BRACES = r"(?:\[[^\[\]]*+\])?+", r"\{[^{}]*+\}"
_TWO_WORDS = r"(?<![\w\\])[^\W\d]{2,}+ +[^\W\d](?![^{}\]$]{0,80}=)"  # and no setting's name
_WORDS = rf"(?=%?$|\\(?:begin|text|emph)|(?:[^={{}}\]]|\{{[^{{}}]{{0,80}}\}}){{0,80}}?{_TWO_WORDS})"
_NO_ARGUMENT = r"(?![{\[])"
_OUTSIDE_THE_BODY = r"\\(?:document(?:class|style)|Provides(?:Package|Class))\b|\\end *\{document\}"
_INLINE_CODE = rf"\\(?:[Vv]erb|lstinline|mintinline\{{\w+\}}|url|nolinkurl|path){_END}{_OPTION}"

_BODY, _TABLE = Mode(is_prose=True, spans_paragraphs=True), Mode(is_prose=True, spans_paragraphs=True)
_GROUP, _KEY, _MATH = Mode(is_prose=True), Mode(), Mode()
_DISPLAY, _MACRO = Mode(spans_paragraphs=True), Mode(spans_paragraphs=True)
_SET_UP = Mode(spans_paragraphs=True)  # a preamble or a drawing: code, but for its title
# The arguments of a command, from its name to the last of them.
_KEYS, _TITLES, _UNKNOWN, _SIGNATURE = Mode(), Mode(), Mode(), Mode()


def _environment(kind: str, pattern: str, mode: Mode, prose: str = APART, then: str = APART) -> Rule:
    return Rule(rf"\\begin *\{{(?P<{kind}>{pattern}\*?)\}}", prose, mode, rf"\\end *\{{(?P={kind})\}}", then)


_COMMENT, _ESCAPE = Rule("%.*"), Rule(r"\\.")
_BRACES, _BRACKETS = Rule(r"\{", "", _KEY, r"\}"), Rule(r"\[", "", _KEY, r"\]")
_WORDS_IN_BRACKETS = Rule(rf"\[(?:{_WORDS}|(?=[A-Z][a-z]{{2,}}+(?!=)))", APART, _GROUP, r"\]", APART)
_TITLE = Rule(rf"\\(?:{names.TITLES}|begin\{{(?:frame|[a-z]*block)\}}){_END}", APART, _TITLES, _NO_ARGUMENT)
_DEFINED = r" *(?:\\[A-Za-z@]+(?:[^\s{\\]*+(?= *\{)|=?\\[A-Za-z@]+)?)?"
_DEFINITION = Rule(rf"\\{names.DEFINITIONS}{_END}{_DEFINED}", "", _SIGNATURE, r"(?!\s*+(?:[{\[%]|$))")

_KEY.rules = [_COMMENT, _ESCAPE, _BRACES]
_KEYS.rules = [_BRACES, _BRACKETS]
_TITLES.rules = [Rule(r"\{", "", _GROUP, r"\}", APART), _WORDS_IN_BRACKETS, _BRACKETS]
_UNKNOWN.rules = [Rule(rf"\{{{_WORDS}", " ", _GROUP, r"\}"), _WORDS_IN_BRACKETS, _BRACES, _BRACKETS]
_MACRO.rules = [_COMMENT, _ESCAPE, Rule(r"\{", "", _MACRO, r"\}")]
_SIGNATURE.rules = [*_MACRO.rules, _BRACKETS]
_SET_UP.rules = [_COMMENT, _TITLE, _DEFINITION, _environment("abstract", "(?:abstract)", _BODY), _ESCAPE]
_MATH.rules = _DISPLAY.rules = [
    _COMMENT,
    Rule(r"\\(?:short)?intertext\{", " ", _GROUP, r"\}", f" {OPAQUE}"),
    Rule(r"\\(?:text[a-z]*|[hm]box)\{", "", _KEY, r"\}"),  # it may hold dollars of its own
    Rule(r"\\(?:right)?."),
    Rule(r"\.(?=\s*+(?:$|\\\]|\\end\b|\$\$))", "."),  # a display often ends its sentence
]
_BODY.rules = _GROUP.rules = [
    _COMMENT,
    _TITLE,
    _DEFINITION,
    Rule(_OUTSIDE_THE_BODY, APART, _SET_UP, r"\\begin *\{document\}"),
    Rule(r"\\(?:makeatletter|ExplSyntaxOn)\b", "", _SET_UP, r"\\(?:makeatother|ExplSyntaxOff)\b"),
    Rule(r"\\iffalse\b", "", _SET_UP, r"\\(?:else|fi)\b"),
    Rule(r"\n<<.*>>=", APART, VERBATIM, r"\n@"),  # a chunk of R
    _environment("formula", names.FORMULAS, _DISPLAY, f" {OPAQUE}", " "),
    _environment("listing", names.LISTINGS, VERBATIM),
    _environment("drawing", names.DRAWINGS, _SET_UP),
    _environment("table", names.TABLES, _TABLE),
    Rule(r"\\(?:begin|end) *\{[^{}]*+\}?", APART, _UNKNOWN, _NO_ARGUMENT),
    Rule(r"(?P<dollars>\$\$?)", OPAQUE, _MATH, "(?P=dollars)"),
    Rule(r"\\\(|\\be(?:a|q[an]?)?\b(?!\{)", OPAQUE, _MATH, r"\\\)|\\ee(?:a|q[an]?)?\b"),
    Rule(r"\\\[", OPAQUE, _DISPLAY, r"\\\]"),
    Rule(rf"(?:{_INLINE_CODE}|\\[a-z]++(?=\|))(?P<bar>[^\w\s{{])", OPAQUE, CODE, "(?P=bar)|$"),
    Rule(rf"{_INLINE_CODE}\{{", OPAQUE, CODE, r"\}|$"),
    *characters.RULES,
    *footnote(rf"\\{names.NOTES}{_OPTION}\{{", _GROUP, r"\}"),
    Rule(rf"\\(?:item|par){_END}", APART),
    Rule(rf"\\{names.QUOTES}{_END}\{{", "“", _GROUP, r"\}", "”"),
    Rule(
        rf"\\(?:{names.STYLES_AFTER_A_KEY}{_OPTION}{_KEY_IN_BRACES}|hyperref{_OPTION})\{{", "", _GROUP, r"\}"
    ),
    Rule(rf"\\{names.STYLES}{_END}\{{|\{{(?!\\tt)", "", _GROUP, r"\}"),
    Rule(r"\{", OPAQUE, _KEY, r"\}"),
    Rule(rf"\\{names.NOUNS}{_END}", OPAQUE, _KEYS, _NO_ARGUMENT),
    Rule(rf"\\input +[^\s{{]+|\\{names.UNREAD}{_END}(?:\([lr]+\))?", "", _KEYS, _NO_ARGUMENT),
    Rule(rf"\\[A-Za-z@]++{_END}(?={_OPTION}\{{{_WORDS})", "", _UNKNOWN, _NO_ARGUMENT),
    Rule(rf"\\[A-Za-z@]++{_END}", OPAQUE, _UNKNOWN, _NO_ARGUMENT),
    Rule(rf"\\\\\*?{_OPTION}", " "),
    Rule(r"\\.?|\}"),
]
_COLUMNS = Rule(r"(?<=\})(?:\[\w\])? ?\{", "", _KEY, r"\}")
_TABLE.rules = [_COLUMNS, Rule("&", CELL), Rule(rf"\\\\{_OPTION}", APART), *_BODY.rules]


class LatexReader(ScannedReader):
    languages = ("latex", "tex", "plaintex", "LaTeX", "rsweave", "rnoweb")
    suffixes = (".tex", ".ltx", ".latex", ".rnw")
    start = Markup((Frame(_BODY),))
    heading, item = rf"\s*\\({'|'.join(names.LEVELS)})\b", r"\s*\\item\b"
    opener = r"(?<!\\)[{`~]|\\begin\{\w+\}"
    quotes = (("``", "''"), ("“", "”"), (r"\enquote{", "}"), ('"`', "\"'"))

    def escaped(self, text: str) -> str:
        return characters.escaped(text)

    def level(self, line: str) -> int:
        return 1 + names.LEVELS.index(found[1]) if (found := re.match(self.heading, line)) else 0
