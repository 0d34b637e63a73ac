"""The words that name a secret, and whether a title is such a name or only speaks of one."""

import re
from enum import IntEnum
from itertools import accumulate, pairwise


class Label(IntEnum):
    NONE = 0
    POSSIBLE = 1  # "Tokens", "First pass", "How to choose a password": what follows may be prose
    SURE = 2


_SURE = r"""
    pass[ _-]?(?:word|phrase|code)s? | passwd | pwd?s? | p[ /]w | credentials | logins
  | (?: api | access | secret | private | licen[cs]e | recovery | product | ssh | auth | wi[ -]?fi | wpa2?
      | network | encryption | master ) [ _-]? (?:key|token)s?
  | (?: seed | recovery | backup | secret | mnemonic | 2fa | pin ) [ _-] (?:phrases?|words|codes?)
  | (?:pass|kenn)w(?:ort|örter) | mots?[ ]de[ ]passe | contraseñas? | senhas? | wachtwoord(?:en)?
"""
_POSSIBLE = r"pass|pins?|secrets?|tokens?|keys?|seed|mnemonic|login|credential|authorization|wi[ -]?fi"
# "password" counts within a word too: `adminPassword`.
LABEL = re.compile(
    rf"(?:(?<![^\W_])|(?=passw)) (?:(?P<sure>{_SURE}) | {_POSSIBLE}) (?![^\W\d_])", re.VERBOSE | re.I
)
# The same search is many times quicker in folded text, where it can leap from one space to the next.
_FOLDED_LABEL = re.compile(rf"[ ] (?= (?:{_SURE} | {_POSSIBLE}) (?![a-z]) )".encode("latin-1"), re.VERBOSE)
_FOLDING = bytes(ord(c.lower() if c.isalnum() else " ") for c in map(chr, range(256)))

# A label is the main noun of "Passwords for work", but not of "Password policy" or "Password-protected".
_IS_MAIN_NOUN = re.compile(
    r"[\W\d_]*$|(?!-\w+ed\b)\s*[^\w\s]|\s(?:for|of|to|at|in|on|and|list|für|pour|de|para)\b", re.I
)
_MAKES_A_TOPIC = re.compile(
    r"\b(?:an?|to|of|on|for|with|about|how|why|when|\w{3,}ing|reset|change|forgot)\b", re.I
)
_ALL_SECRETS = re.compile(r"\W*(?:my |our )?secrets\W*", re.I)


def may_hold_label(text: str) -> bool:
    return bool(_FOLDED_LABEL.search(_fold(text)))


def rows_that_may_hold_labels(text: str) -> set[int]:
    starts = [0, *(found.start() for found in _FOLDED_LABEL.finditer(_fold(text)))]
    return set(accumulate(text.count("\n", *gap) for gap in pairwise(starts)))


def label_of(title: str) -> Label:
    """How surely a heading, a lead-in, a column's head or a file's name says that secrets follow."""
    title = title.replace("_", " ")
    return max((_weigh(found, title) for found in LABEL.finditer(title)), default=Label.NONE)


def _fold(text: str) -> bytes:
    """A space, and then a byte for each character: a small letter, a digit, or else a space."""
    folded = b" " + text.encode("latin-1", "replace").translate(_FOLDING)
    return re.sub(b".(?=passw)", b" ", folded) if b"passw" in folded else folded


def _weigh(found: re.Match[str], title: str) -> Label:
    is_main_noun = bool(_IS_MAIN_NOUN.match(title, found.end()))
    if not found["sure"]:
        return Label.SURE if _ALL_SECRETS.fullmatch(title) else Label(is_main_noun)
    is_plural = found[0][-1] in "sS"
    is_name = (is_main_noun or is_plural) and not _MAKES_A_TOPIC.search(title, 0, found.start())
    return Label.SURE if is_name else Label.POSSIBLE
