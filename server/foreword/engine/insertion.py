"""Tells a word typed in front of another (`imp‸The rest`) from the middle of one (`imp‸ortant`)."""

from foreword.engine.dictionary import Dictionary
from foreword.engine.usage import Usage
from foreword_pack.tokens import fold

# A short and rare word is more often the end of a longer one: "impor‸ant".
_LONGEST_ENDING, _COMMON = 3, 2e-5


def is_inside_a_word(prefix: str, adjoining: str, usage: Usage, dictionary: Dictionary) -> bool:
    if not (prefix and adjoining):
        return False
    if not prefix[-1].isalnum() or dictionary.id_in_use(prefix + adjoining, usage) is not None:
        return True
    if adjoining[0].isupper() and prefix[-1].islower():
        return False
    if len(adjoining) <= _LONGEST_ENDING:
        return dictionary.lexicon.frequency(fold(adjoining)) < _COMMON
    return dictionary.id_in_use(adjoining, usage, least_uses=2) is None  # this very place is one use
