"""The words that name a secret, and whether a title is such a name or only speaks of one."""

import re
from enum import IntEnum


class Label(IntEnum):
    NONE = 0
    POSSIBLE = 1  # "Tokens", "First pass", "How to choose a password": what follows may be prose
    SURE = 2


_SURE = r"""
    pass[ -]?(?:word|phrase|code)s? | passwd | pwd?s? | credentials | logins
  | (?: api | access | secret | private | licen[cs]e | recovery | product | ssh | auth | wi-?fi | wpa2?
      | network | encryption | master ) [ -]? (?:key|token)s?
  | (?: seed | recovery | backup | secret | mnemonic | 2fa | pin ) [ -] (?:phrases?|words|codes?)
  | (?:pass|kenn)w(?:ort|örter) | mots?[ ]de[ ]passe | contraseñas?
"""
_POSSIBLE = r"pass|pins?|secrets?|tokens?|keys?|seed|mnemonic|login|credential|authorization|wi-?fi"
LABEL = re.compile(rf"(?<![^\W_]) (?:(?P<sure>{_SURE}) | {_POSSIBLE}) (?![^\W\d_])", re.VERBOSE | re.I)
# Every label holds one of these, and they are ten times quicker to look for.
_STEMS = """
    pass pw pin secret token key cred login phrase words code seed mnem authoriz kennw seña wifi wi-fi
""".split()  # noqa: SIM905

# A label is its phrase's main noun in "Passwords for work", but not in "Password policy".
_IS_MAIN_NOUN = re.compile(r"[\W\d_]*$|\s*[^\w\s]|\s(?:for|of|to|at|in|on|and|list|für|pour|de|para)\b", re.I)
_MAKES_A_TOPIC = re.compile(r"\b(?:an?|to|of|on|for|with|about|your|how|why|when)\b", re.I)
_ALL_SECRETS = re.compile(r"\W*(?:my |our )?secrets\W*", re.I)


def may_hold_label(text: str) -> bool:
    return any(map(text.lower().__contains__, _STEMS))


def label_of(title: str) -> Label:
    """How surely a heading, a lead-in, a column's head or a file's name says that secrets follow."""
    title = title.replace("_", " ")
    return max((_weigh(found, title) for found in LABEL.finditer(title)), default=Label.NONE)


def _weigh(found: re.Match[str], title: str) -> Label:
    is_main_noun = bool(_IS_MAIN_NOUN.match(title, found.end()))
    if not found["sure"]:
        return Label.SURE if _ALL_SECRETS.fullmatch(title) else Label(is_main_noun)
    is_plural = found[0][-1] in "sS"
    is_name = (is_main_noun or is_plural) and not _MAKES_A_TOPIC.search(title, 0, found.start())
    return Label.SURE if is_name else Label.POSSIBLE
