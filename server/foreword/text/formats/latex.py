"""LaTeX. Anyone may define a command, so an unknown one's argument is prose only if it reads as words."""

import re
import unicodedata

from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule, any_of
from foreword_pack.tokens import OPAQUE

_LEVELS = ("part", "chapter", "section", "subsection", "subsubsection", "paragraph", "subparagraph")
_TITLES = any_of(
    r"part chapter (?:sub)*section (?:sub)?paragraph [a-z]*title (?:sub)?caption opening closing"
)
_STYLES = any_of(
    r"emph text(?:bf|it|sl|sc|sf|rm|up|md|normal) underline uline [mf]box hl alert MakeUppercase"
)
_STYLES_WITH_A_KEY = any_of(r"href textcolor colorbox foreignlanguage parbox multi(?:column|row)\{\w*\}")
_NOTES = any_of(r"(?:foot|end|side|margin)note(?:text)? marginpar thanks todo")
_DEFINITIONS = any_of(r"(?i:(?:re)?new|provide|declare|define)(?!line|page)[A-Za-z]+ [gex]?def let")
# These stand for a noun, and the next for nothing that is read.
_NAMES = any_of(r"[A-Za-z]*ref(?:range)? [Cc]ite(?:t|author|year) [Tt]extcite texttt [a-z]*code [Gg]ls[a-z]*")
_UNREAD = any_of(r"""
    [A-Za-z]*[Cc]ite[a-z]* label [a-z]*index[a-z]* input[a-z]* include[a-z]* lstinputlisting use[a-z]+
    bibliography[a-z]* add[a-z]+ set[a-z]+ [a-z]+set(?:up)? [a-z]*style [hv](?:space|fill) [a-z]+(?:skip|rule)
    [a-z]*(?:page|break) c?[hc]line (?:no)?indent centering ragged[a-z]+ maketitle protect color footnotemark
    tiny small (?i:large|huge) [a-z]+(?:size|series|shape|family) bf it em sc sl sf rm q?quad newline xspace
""")
_FORMULAS = any_of(
    r"\w*(?:equation|eqnarray|math|matrix)\w* \w*align\w* gather\w* multline split array cases"
)
_CODE = any_of(r"(?i:\w*(?:verbatim|code)\w*) lstlisting minted alltt comment filecontents asy")
_DRAWINGS = any_of(r"\w*picture \w*tikz\w* forest prooftree algorithm\w* thebibliography")

_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdck",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328",
        strict=True,
    )
)
_LETTERS = dict(ss="ß", ae="æ", AE="Æ", oe="œ", OE="Œ", aa="å", AA="Å", o="ø", O="Ø", l="ł", L="Ł")  # noqa: C408
_SPELLED_OUT = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}

_END = r"(?![A-Za-z@])\*?(?:<[-+\d,]*>)?"  # of a command's name, with a slide's overlay
_OPTION = r"(?:\[[^\[\]]*+\])?+"
_LINKED = rf"hyperref\[[^\[\]]*+\]|{_STYLES_WITH_A_KEY}{_OPTION}\{{[^{{}}]*+\}}"
_WORDS = r"(?=%?$|(?:[^={}\]]|\{[^{}]{0,80}\}){0,80}?[^\W\d]{2} +[^\W\d](?![^{}\]$]{0,80}=))"
_NO_ARGUMENT = r"(?![{\[])"

_BODY, _TABLE = Mode(is_prose=True, spans_paragraphs=True), Mode(is_prose=True, spans_paragraphs=True)
_GROUP, _MATH, _KEY, _KEYS, _ARGUMENTS, _SIGNATURE = (
    Mode(is_prose=True),
    Mode(),
    Mode(),
    Mode(),
    Mode(),
    Mode(),
)
_MACRO, _SET_UP = Mode(spans_paragraphs=True), Mode(spans_paragraphs=True)


def _accented(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found["base"].strip("{\\ }") + _ACCENTS[found["accent"]])


_COMMENT, _ESCAPE = Rule("%.*"), Rule(r"\\.")
_TITLE = Rule(rf"\\(?:{_TITLES}|captionof\{{\w+\}}){_END}{_OPTION} *\{{", APART, _GROUP, r"\}", APART)
_BRACES, _BRACKETS = Rule(r"\{", "", _KEY, r"\}"), Rule(r"\[", "", _KEY, r"\]")
_KEY.rules = [_COMMENT, _ESCAPE, _BRACES]
_KEYS.rules = [_BRACES, _BRACKETS]
_ARGUMENTS.rules = [
    Rule(rf"\{{{_WORDS}", " ", _GROUP, r"\}"),
    Rule(rf"\[{_WORDS}", APART, _GROUP, r"\]", APART),
    *_KEYS.rules,
]
_MACRO.rules = [_COMMENT, _ESCAPE, Rule(r"\{", "", _MACRO, r"\}")]
_SIGNATURE.rules = [*_MACRO.rules, _BRACKETS]
_MATH.rules = [
    _COMMENT,
    Rule(r"\\(?:text[a-z]*|[hm]box)\{", "", _KEY, r"\}"),  # it may hold dollars of its own
    Rule(r"\\(?:right)?."),
    Rule(r"\.(?=\s*(?:$|\\\]|\\end\b|\$\$))", "."),  # a display often ends its sentence
]
_DEFINITION = Rule(
    rf"\\{_DEFINITIONS}{_END} *(?:\\[A-Za-z@]+(?:[^\s{{\\]*+(?= *\{{)|=?\\[A-Za-z@]+)?)?",
    opens=_SIGNATURE,
    until=r"(?!\s*+(?:[{\[%]|$))",
)
_SET_UP.rules = [
    _COMMENT,
    _TITLE,
    _DEFINITION,
    Rule(r"\\begin\{abstract\}", APART, _BODY, r"\\end\{abstract\}"),
    _ESCAPE,
]
_BODY.rules = _GROUP.rules = [
    _COMMENT,
    Rule(
        r"\\(?:document(?:class|style)|Provides(?:Package|Class))\b", APART, _SET_UP, r"\\begin\{document\}"
    ),
    Rule(r"\\(?:makeatletter|ExplSyntaxOn|iffalse)\b", "", _SET_UP, r"\\(?:makeatother|ExplSyntaxOff|fi)\b"),
    Rule(r"\n<<.*>>=", APART, VERBATIM, r"\n@"),
    Rule(
        rf"\\begin *\{{(?P<formula>{_FORMULAS}\*?)\}}", f" {OPAQUE}", _MATH, r"\\end *\{(?P=formula)\}", " "
    ),
    Rule(rf"\\begin *\{{(?P<code>{_CODE}\*?)\}}", APART, VERBATIM, r"\\end *\{(?P=code)\}", APART),
    Rule(rf"\\begin *\{{(?P<drawing>{_DRAWINGS}\*?)\}}", APART, _SET_UP, r"\\end *\{(?P=drawing)\}", APART),
    Rule(
        r"\\begin *\{(?P<table>(?:tabu|longtab|tblr)\w*\*?)\}", APART, _TABLE, r"\\end *\{(?P=table)\}", APART
    ),
    Rule(rf"\\begin *\{{(?:frame|[a-z]*block)\}}{_END}{_OPTION}\{{", APART, _GROUP, r"\}", APART),
    Rule(r"\\(?:begin|end) *\{[^{}]*+\}?", APART, _ARGUMENTS, _NO_ARGUMENT),
    Rule(r"(?P<dollars>\$\$?)", OPAQUE, _MATH, "(?P=dollars)"),
    Rule(r"\\[(\[]|\\be(?:a|q[an]?)?\b", OPAQUE, _MATH, r"\\[)\]]|\\ee(?:a|q[an]?)?\b"),
    Rule(
        rf"\\(?:[Vv]erb|lstinline|mintinline\{{\w+\}}){_END}{_OPTION}(?P<bar>[^\w\s{{])",
        OPAQUE,
        CODE,
        "(?P=bar)|$",
    ),
    Rule(r"\\(?:url|path|nolinkurl|lstinline|mintinline\{\w+\})\{", OPAQUE, CODE, r"\}|$"),
    Rule(
        r"\\(?P<accent>[`'^~=.\"]|[urHvdck](?=[ {]))(?P<base> ?(?:\\i\b ?|[A-Za-z])|\{\\?[A-Za-z]\})",
        _accented,
    ),
    Rule(rf"\\(?P<letter>{'|'.join(_LETTERS)})(?![A-Za-z]) ?", lambda found: _LETTERS[found["letter"]]),
    _TITLE,
    Rule(rf"\\(?:item|par){_END}", APART),
    Rule(rf"(?<=[.!?])\\{_NOTES}{_OPTION}\{{", APART, _GROUP, r"\}", APART),
    Rule(rf"\\{_NOTES}{_OPTION}\{{", APART, _GROUP, r"\}", f" {OPAQUE}"),  # the sentence goes on after it
    Rule(r"\\(?:enquote|say|textquote)\*?\{", "“", _GROUP, r"\}", "”"),
    Rule(
        rf"\\(?:{_STYLES}{_END}|{_LINKED}) *\{{|\{{(?!\\tt)",
        "",
        _GROUP,
        r"\}",
    ),
    Rule(r"\{", OPAQUE, _KEY, r"\}"),
    _DEFINITION,
    Rule(rf"\\{_NAMES}{_END}(?: +(?=\{{))?", OPAQUE, _KEYS, _NO_ARGUMENT),
    Rule(rf"\\{_UNREAD}{_END}", "", _KEYS, _NO_ARGUMENT),
    Rule(r"\\l?dots\b", "…"),
    Rule(rf"\\[A-Za-z@]++{_END}(?={_OPTION}\{{{_WORDS})", "", _ARGUMENTS, _NO_ARGUMENT),
    Rule(rf"\\[A-Za-z@]++{_END}", OPAQUE, _ARGUMENTS, _NO_ARGUMENT),
    Rule(r"\\[%&_$#]", lambda found: found[0][1]),
    Rule(rf"\\\\\*?{_OPTION}|\\[ ,;:]|~", " "),
    Rule(r"\\.?|\}"),
    Rule(r"``|\"`", "“"),
    Rule(r"''|\"'", "”"),
    Rule("`", "‘"),
]
_TABLE.rules = [
    Rule(r"(?<=\})(?=[{\[])(?:\[\w\])?\{", "", _KEY, r"\}"),  # the columns
    Rule("&", CELL),
    Rule(rf"\\\\{_OPTION}", APART),
    *_BODY.rules,
]


class LatexReader(ScannedReader):
    languages = ("latex", "tex", "plaintex", "LaTeX", "rsweave", "rnoweb")
    suffixes = (".tex", ".ltx", ".latex", ".rnw")
    start = Markup((Frame(_BODY),))
    heading = rf"\s*\\({'|'.join(_LEVELS)})\b"
    item = r"\s*\\item\b"
    openers = ("{", "`", "~")
    quotes = (("``", "''"), ("“", "”"), (r"\enquote{", "}"), ('"`', "\"'"))

    def escaped(self, text: str) -> str:
        return re.sub(r"[%&_$#{}\\~^]", lambda found: _SPELLED_OUT.get(found[0], rf"\{found[0]}"), text)

    def level(self, line: str) -> int:
        return 1 + _LEVELS.index(found[1]) if (found := re.match(self.heading, line)) else 0
