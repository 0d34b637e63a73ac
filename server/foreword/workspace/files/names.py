"""Files that their names show to hold secrets, or somebody else's boilerplate."""

import re

from foreword.text.secrets.labels import Label, label_of, may_hold_label

_BOILERPLATE = re.compile(
    r"""
      (?: (?:un)?licen[cs]es? (?:-(?:mit|apache|bsd|l?gpl|cc|\d).*)? | copying | copyright
        | (?-i: NOTICES? | .*LICEN[CS]E.* ) | third[-_ ]?party[-_ ]?(?:notice|licen[cs]e)s? ) (?:\.\w+)?
    | (?: (?:(?:dev|test|docs?)[-_])? (?:requirements|constraints) (?:[-_.]\w+)? | cmake\w+ | robots ) \.txt
    | .+ \.(?:egg|dist)-info
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WORD_BREAK = re.compile(r"[-_.]|(?<=[a-z])(?=[A-Z])")


def may_teach(name: str) -> bool:
    """Whether a file or folder of this name may be learned from."""
    return not (name.startswith(".") or _BOILERPLATE.fullmatch(name) or names_secrets(name))


def names_secrets(name: str) -> bool:
    title = _WORD_BREAK.sub(" ", name.rpartition(".")[0] or name)
    return may_hold_label(title) and label_of(title) is Label.SURE
