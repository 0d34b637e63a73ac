"""Typst: markup, which holds code after a `#`, which holds markup again in square brackets."""

from foreword.text.formats.scanned import Markup, ScannedReader
from foreword.text.formats.scanner import APART, CELL, CODE, VERBATIM, Frame, Mode, Rule, any_of, footnote
from foreword_pack.tokens import OPAQUE

_HEADING = r"\s*(=+)\s"
_ITEM = r"\s*(?:[-+/]|\d+\.)\s"
_HASH = "#(?:context +)?"
_NAME = r"[^\W\d](?:[\w-]|\.(?=[^\W\d]))*+"
_LABEL = r"\w(?:[\w-]|[.:](?=\w))*+"
_PARTS = any_of("fig tab tbl sec ch eq app lst alg thm def lem")  # how the label of a numbered part starts
_ARGUMENTS = r"\((?:[^()]|\([^()]{0,200}\)){0,200}+\)"
_CALL_ENDS = r"(?![(\[]|\.[^\W\d]);?"

_BODY, _CONTENT = Mode(is_prose=True, spans_paragraphs=True), Mode(is_prose=True, spans_paragraphs=True)
_CODE, _DISPLAY, _COMMENT = (Mode(spans_paragraphs=True) for _ in range(3))
_CALL, _MATH, _STRING = Mode(), Mode(), Mode()

_ESCAPE, _QUOTED = Rule(r"\\."), Rule('"', "", _STRING, '"')
_COMMENT.rules = [Rule(r"/\*", "", _COMMENT, r"\*/")]
_COMMENTS = [Rule("//.*"), *_COMMENT.rules]
_RAW_AND_MATH = [
    Rule("(?P<fence>`{3,})", APART, VERBATIM, "(?P=fence)", APART),
    Rule("`", OPAQUE, CODE, "`"),
    Rule(r"\$(?!\S)", OPAQUE, _DISPLAY, r"\$"),
    Rule(r"\$", OPAQUE, _MATH, r"\$"),
]
_NESTED = [Rule(r"\(", "", _CODE, r"\)"), Rule(r"\{", "", _CODE, r"\}"), _QUOTED]
_STRING.rules = [_ESCAPE]
_MATH.rules = _DISPLAY.rules = [_ESCAPE, _QUOTED, *_COMMENTS]
_CALL.rules = [
    *_NESTED,
    Rule(r"(?<=\])\[", APART, _CONTENT, r"\]"),
    Rule(r"\[", "", _CONTENT, r"\]"),
    Rule(rf"\.{_NAME}"),
]
_CODE.rules = [
    *_COMMENTS,
    *(rule._replace(prose="", then="") for rule in _RAW_AND_MATH),
    *_NESTED,
    Rule(r"(?<=\]), *\[", CELL, _CONTENT, r"\]", APART),
    Rule(r"\[", APART, _CONTENT, r"\]", APART),
]
_BODY.rules = [
    Rule(rf"\n{_HEADING}", APART, _CONTENT, r"$|(?=\])", APART),
    Rule(rf"\n{_ITEM}", APART),
    Rule(r"https?://[^\s\[\]<>]*(?<![.,;:!?)])", OPAQUE),
    *_COMMENTS,
    *_RAW_AND_MATH,
    Rule(r"#(?:let|set|show|import|include)(?![\w-])", APART, _CODE, r"$|;|(?=\])"),
    Rule(rf"{_HASH}(?:if|for|while)(?![\w-])", "", _CODE, r"$|(?<=[\]}])(?! *else)|(?=\])"),
    *footnote(r"#footnote\[", _CONTENT, r"\]"),
    Rule(r"#(?:cite|[hv]|[a-z]+break)(?![\w-])", " ", _CALL, _CALL_ENDS),
    Rule(rf"{_HASH}(?:{_NAME})?(?=(?:{_ARGUMENTS})?\[)", "", _CALL, _CALL_ENDS),
    Rule(r'#"', OPAQUE, _STRING, '"'),
    Rule(rf"{_HASH}\{{", OPAQUE, _CODE, r"\}"),
    Rule(rf"{_HASH}(?:{_NAME})?", OPAQUE, _CALL, _CALL_ENDS),
    Rule(rf"@(?={_PARTS}[a-z]*[-:_.]|{_PARTS}\b){_LABEL}", OPAQUE),
    Rule(rf"@{_LABEL}(?:\[[^\[\]]*+\])?|<{_LABEL}>?|-\?"),
    Rule(r"\\u\{\w*\}?", OPAQUE),
    Rule(r"\\\S", lambda found: found[0][1]),
    Rule(r"\\|~", " "),
]
_CONTENT.rules = [*_BODY.rules, Rule(r"\[", "[", _CONTENT, r"\]", "]")]


class TypstReader(ScannedReader):
    languages = ("typst",)
    suffixes = (".typ",)
    start = Markup((Frame(_BODY),))
    heading, item = _HEADING, _ITEM
    opener = "~"
    special = r"[\\#$@<`~\[\]]|(?<![^\W_])[*_]|[*_](?![^\W_])|(?<!:)/(?=[/*])"
