"""Putting back together the text of corpora that set every token apart with a space."""

import html
import re

# A spaced hyphen before one of these is a dash. Before any other word it was part of a compound.
_CLAUSE_OPENERS = (
    "a|an|and|as|at|but|even|for|he|if|in|is|it|its|just|like|no|not|or|she|so|that|the|there|they|this"
    "|to|we|what|when|which|who|with|you"
)
_JOINS = [
    (re.compile(spaced), joined)
    for spaced, joined in [
        (r" ?’ (?=(?:s|t|d|m|ll|re|ve)\b)", "’"),
        (r"(?i) (?=n['’]t\b|['’](?:s|d|m|ll|re|ve)\b)", ""),
        (r"(?<=s) (?=['’] )", ""),
        (r"\b([Gg]on|[Ww]an|[Gg]ot) (na|ta)\b", r"\1\2"),
        (r"\b([Cc]an) not\b(?! only)", r"\1not"),
        (r" (?=[.,;:!?%)\]”…])(?!\.\w)", ""),
        (r"(?<=[(\[“$£#]) ", ""),
        (r"(?<=\w) / (?=\w)", "/"),
        (r"(?i)\b(anti|co|e|ex|mid|multi|non|post|pre|pro|re|self|semi) ?- ", r"\1-"),
        (rf"(?<=[a-z]) - (?=[a-z])(?!(?:{_CLAUSE_OPENERS})\b)", "-"),
        (r"[‘`] ([^‘`]*?) ?['’](?!\w)", r"'\1'"),
        (r"[“”]", '"'),
    ]
]
_STRAIGHT_PAIR = re.compile(r'"([^"]*)"')


def detokenize(spaced: str) -> str:
    """`" I do n't , " he said .` becomes `"I don't," he said.`"""
    text = " ".join(html.unescape(spaced).split()).replace("``", "“").replace("''", "”")
    text = _STRAIGHT_PAIR.sub(r"“\1”", text)
    text = re.sub(r'^"', "“", text).replace('"', "”")
    for pattern, replacement in _JOINS:
        text = pattern.sub(replacement, text)
    return text
