"""Tells a typo made once from a new word written once: a typo is a slip or two from a common word."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from foreword.engine.dictionary import Dictionary
from foreword.memory.lexicon import Floats, Ids, search_key

_COMMON_WORD, _COMMON_NAME = 3e-7, 3e-6  # frequencies in the packs
_COMMON_COUNT = 3  # in the writer's text
_ENDINGS = ("s", "'s", "es", "d", "ed", "ly", "r", "er", "ing")


class Typos:
    """A name is a typo only of another name."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self.of_known_word = lru_cache(20_000)(self._of_known_word)
        self._common_words = lru_cache(256)(self._find_common_words)

    def of_own_word(self, word: str, is_name: bool, counts: Callable[[Ids], Floats]) -> bool:
        lexicon = self._dictionary.lexicon
        ids = self._dictionary.starting_with(search_key(word[:2]))
        ids = ids[counts(ids) >= _COMMON_COUNT]
        if is_name:
            ids = ids[(ids > lexicon.gap) | (self._dictionary.capital_votes[ids] > 0.5)]
        return _is_near(word, is_name, [lexicon.words[other] for other in ids.tolist()])

    def _of_known_word(self, word: str, is_name: bool) -> bool:
        return any(_is_near(word, is_name, self._common_words(letter, is_name)) for letter in set(word[:2]))

    def _find_common_words(self, first_letter: str, are_names: bool) -> list[str]:
        dictionary = self._dictionary
        ids = dictionary.starting_with(search_key(first_letter))
        is_common = dictionary.frequency[ids] >= (_COMMON_NAME if are_names else _COMMON_WORD)
        if are_names:
            is_common &= dictionary.capital_votes[ids] > 0.5
        return [dictionary.lexicon.words[word_id] for word_id in ids[is_common].tolist()]


def _is_near(word: str, is_name: bool, common: list[str]) -> bool:
    from rapidfuzz import distance, process  # not needed for the first suggestion

    near = process.extract(word, common, scorer=distance.OSA.distance, score_cutoff=1 if is_name else 2)
    return any(
        not _are_inflections(word, other) and (slips == 1 or _sound(word) == _sound(other))
        for other, slips, _ in near
    )


def _are_inflections(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return longer.removeprefix(shorter) in _ENDINGS


def _sound(word: str) -> list[str]:
    """What is left without vowels and doubled letters, the two things that spellers get wrong in pairs."""
    return [letter for letter, _ in groupby(word) if letter not in "aeiouy"]
