"""Inline Markdown to prose. What is still unclosed runs to the end, since the writer is inside it."""

import html
import re

from foreword.text.formats.reader import CURSOR
from foreword_pack.tokens import BREAK, OPAQUE

_NAME = rf"[A-Za-z_:@{CURSOR}][\w:.{CURSOR}-]*+"
_VALUE = r"""(?:"[^"]*+(?:"|$)|'[^']*+(?:'|$)|\{[^}<]*+(?:\}|$)|[^\s"'<>]++|$)"""

_OPENER = re.compile(r"[\\`$<\[\]!{&|]")
# The lookahead lets the search skip ordinary letters quickly. An `..._open` group matches when unclosed.
_MARKUP = re.compile(
    rf"""
    (?={_OPENER.pattern})
    (?:
      (?P<code>     (?P<ticks>`++) (?:[^`]++ | (?!(?P=ticks)(?!`))`++)*+ (?:(?P=ticks) | (?P<code_open>)$) )
    | (?P<display>  \$\$ .*? (?:\$\$ | (?P<display_open>)$) )
    | (?P<math>     \$ (?=\S) (?:[^$\\`]|\\.)++ (?<!\s) \$ (?!\d) )
    | (?P<price>    \$ [-+~]? \.? \d [\d,.]*+ (?i:k|mm?|bn?|t|ish|s)? (?![\w\\^_{{]) )
    | (?P<variable> \$ (?:[A-Z][A-Z_]{{2,}}+\b | \{{\w++\}}) )
    | (?P<formula>  (?<![\w$]) \$ (?![\s.,;:!?)"'”’]|$) (?:[^$\\]|\\.?)*+ (?:\$ | (?P<formula_open>)$) )
    | (?P<latex>    \\\( .*? (?:\\\) | (?P<latex_open>)$) | \\\[ .*? (?:\\\] | (?P<bracket_open>)$) )
    | (?P<escape>   \\[^\w\s{CURSOR}] | \\$ )
    | (?P<comment>  <!-- .*? (?:--> | (?P<comment_open>)$) )
    | (?P<verbatim> <(?P<element>(?i:code|kbd|samp|tt|pre|script|style|math))\b
                    .*? (?:</(?P=element)> | (?P<verbatim_open>)$) )
    | (?P<autolink> <[\w.+-]++[:@][^\s<>]*+>? )
    | (?P<tag>      </?{_NAME} (?:\s++{_NAME} (?:\s*+=\s*+{_VALUE})?)*+ \s*+/? (?:> | (?P<tag_open>)$) )
    | (?P<wiki>     !?\[\[ .*? (?:\]\] | $) )
    | (?P<template> \{{\{{ .*? (?:\}}\}} | $) | \{{% .*? (?:%\}} | $) )
    | (?P<label>    (?:\[[\^!]|\]\[) [^\]]*+ \]? | \{{[\#.:][^}}]*+\}}? )
    | (?P<target>   \]\( (?:[^()\\]|\\.?|\([^()]*+\)?)*+ (?:\) | (?P<target_open>)$) )
    | (?P<image>    !\[ )
    | (?P<entity>   &\#?\w++; )
    | (?P<cell>     \| )
    )
    """,
    re.VERBOSE | re.DOTALL,
)
_REPLACEMENTS = {
    **dict.fromkeys(("code", "display", "math", "variable", "formula", "latex", "verbatim"), OPAQUE),
    **dict.fromkeys(("autolink", "wiki", "template"), OPAQUE),
    **dict.fromkeys(("label", "target", "image"), ""),
    **dict.fromkeys(("comment", "tag"), " "),
    "cell": f" |{BREAK} ",
}
_REOPENERS = {
    "display_open": "$$",
    "formula_open": "$x",
    "latex_open": r"\(",
    "bracket_open": r"\[",
    "comment_open": "<!--",
    "target_open": "](",
}


def strip_markup(content: str) -> tuple[str, str]:
    """The prose in one line of a paragraph, and the text that reopens what the line leaves unclosed.

    Emphasis marks and a link's brackets stay, because the tokenizer passes over them.
    """
    if not _OPENER.search(content):  # many times quicker, and most lines have none
        return content, ""
    last = None

    def replace(match: re.Match[str]) -> str:
        nonlocal last
        last = match
        match match.lastgroup:
            case "price":
                return match[0]
            case "escape":
                return match[0][1:]
            case "entity":
                return html.unescape(match[0]).replace(CURSOR, "")
            case kind:
                return _REPLACEMENTS[kind or ""]

    prose = _MARKUP.sub(replace, content)
    return prose, _reopener(last) if last and last.end() == len(content) else ""


def _reopener(match: re.Match[str]) -> str:
    if match["code_open"] is not None:
        return match["ticks"]
    if match["verbatim_open"] is not None:
        return f"<{match['element']}>"
    if match["tag_open"] is not None:
        return '<a b="' if match[0].count('"') % 2 else "<a"
    return next((text for group, text in _REOPENERS.items() if match[group] is not None), "")
