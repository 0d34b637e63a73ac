"""Characters that LaTeX spells in its own way: how they are read, and how they are written."""

import re
import unicodedata

from foreword.text.formats.scanner import Rule

_ACCENTS = {
    **{"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", ".": "\u0307"},
    **{
        '"': "\u0308",
        "u": "\u0306",
        "r": "\u030a",
        "H": "\u030b",
        "v": "\u030c",
        "c": "\u0327",
        "k": "\u0328",
    },
}
_LETTERS = {"ss": "ß", "ae": "æ", "oe": "œ", "aa": "å", "o": "ø", "l": "ł"}
_LETTERS |= {name.upper(): letter.upper() for name, letter in _LETTERS.items()}
_SPELLED_OUT = {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
_SPECIAL = re.compile(r"[%&_$#{}\\~^]")


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _SPELLED_OUT.get(found[0], rf"\{found[0]}"), text)


def _accented(found: re.Match[str]) -> str:
    return unicodedata.normalize("NFC", found["base"].strip("{\\ }") + _ACCENTS[found["accent"]])


_ACCENT = r"""\\(?P<accent>[`'^~=."]|[urHvck](?=[ {]))"""
RULES = [
    Rule(rf"{_ACCENT}(?P<base>\\i\b ?| ?[A-Za-z]|\{{\\?[A-Za-z]\}})", _accented),
    Rule(rf"\\(?P<letter>{'|'.join(_LETTERS)})(?![A-Za-z]) ?", lambda found: _LETTERS[found["letter"]]),
    Rule(r"\\l?dots\b", "…"),
    Rule(r"\\texte[mn]dash\b", "—"),
    Rule(r"\\[%&_$#]", lambda found: found[0][1]),
    Rule(r"\\[ ,;:]|~|\\(?:[hv]skip|kern) *-?[\d.]+ ?[a-z]{2}", " "),
    Rule(r"\\[-/@]"),
    Rule('``|"`', "“"),
    Rule("''|\"'", "”"),
    Rule("`", "‘"),
]
