"""Tells a word typed in front of another (`imp‸The rest`) from the middle of one (`imp‸ortant`)."""

from foreword.engine.dictionary import Dictionary
from foreword.engine.usage import Usage
from foreword.memory.lexicon import search_key
from foreword_pack.tokens import fold

# A short and rare word is more often the end of a longer one: "impor‸ant".
_LONGEST_ENDING, _COMMON = 3, 2e-5
_TELLING_START = 4  # letters; with fewer, some word has almost any ending


def is_inside_a_word(prefix: str, adjoining: str, usage: Usage, dictionary: Dictionary) -> bool:
    if not (prefix and adjoining):
        return False
    if not prefix[-1].isalnum() or dictionary.id_in_use(prefix + adjoining, usage) is not None:
        return True
    if adjoining[0] == "-" or (adjoining[0].isupper() and prefix.islower()):
        return False
    if len(adjoining) <= _LONGEST_ENDING and dictionary.lexicon.frequency(fold(adjoining)) < _COMMON:
        return True
    is_a_word = dictionary.id_in_use(adjoining, usage, least_uses=2) is not None  # this very place is one
    return not is_a_word or _lacks_only_its_middle(prefix, adjoining, dictionary)


def _lacks_only_its_middle(start: str, end: str, dictionary: Dictionary) -> bool:
    if len(start) < _TELLING_START:
        return False
    words, ids = dictionary.lexicon.words, dictionary.starting_with(search_key(fold(start)))
    known = ids[(dictionary.is_known.take(ids) > dictionary.is_compound.take(ids))]
    return any(words[word].endswith(end) for word in known.tolist())
