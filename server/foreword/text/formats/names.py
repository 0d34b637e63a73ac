"""The names in code beside prose, such as a commit's diff. They complete in that document alone."""

import re

from foreword.text.secrets.labels import may_hold_label
from foreword_pack.tokens import MENTION

# A secret would be in a string, or hold a digit.
_STRING_OR_NAME = re.compile(r""""[^"]*+"?|(?<![^\W_]{2})'[^']*+'?|(?<!\w)_*+([^\W\d]{4,}+)(?!\w)""")
_VALUE = re.compile(r"[=:].*")


def mentions(code: str) -> str:
    """Pieces for a line's prose. The cursor is never among them."""
    if may_hold_label(code.replace("_", " ")):
        code = _VALUE.sub("", code)
    return " ".join(MENTION + name for name in _STRING_OR_NAME.findall(code) if name)
