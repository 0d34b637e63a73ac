"""The phrases on the writer's list of added words. One completes from any point in it."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from foreword.memory.lexicon import Lexicon, search_key
from foreword_pack.tokens import WORD, fold

_FREQUENCY = 3e-5  # of each phrase, to set against that of its first words by chance
_WITHOUT_ITS_CAPITAL = 0.03
_LEAST_FREQUENCY = 1e-6
_FEWEST_LETTERS, _MOST = 2, 3


class Completion(NamedTuple):
    words: list[str]  # the first in place of the prefix
    probability: float


class ListedPhrases:
    def __init__(self, phrases: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._entries = sorted((_key(" ".join(words)), words) for words in map(str.split, phrases))
        self._most_words = max((len(words) for _, words in self._entries), default=0)

    def __len__(self) -> int:
        return len(self._entries)

    def completions(self, before: str, prefix: str, chance_of_prefix: float) -> Iterator[Completion]:
        """Of the phrases that begin with the prefix, or in the text before it."""
        for written in self._beginnings(before):
            if len(typed := " ".join([*written, prefix])) < _FEWEST_LETTERS:
                continue
            found = self._starting_with(_key(typed))
            by_chance = math.prod(map(self._frequency, WORD.findall(" ".join(written)))) * chance_of_prefix
            for words in found:
                lacks_capital = typed[0].islower() and words[0][0].isupper()
                frequency = _FREQUENCY * (_WITHOUT_ITS_CAPITAL if lacks_capital else 1)
                yield Completion(words[len(written) :], frequency / (len(found) * frequency + by_chance))

    def _beginnings(self, before: str) -> Iterator[list[str]]:
        """No words, the last word, the last two and so on, each without the marks that open it."""
        yield []
        pieces = before.split()[1 - self._most_words :]
        for at, piece in enumerate(pieces):
            if word := WORD.search(piece):
                yield [piece[word.start() :], *pieces[at + 1 :]]

    def _starting_with(self, key: str) -> list[list[str]]:
        first = bisect_left(self._entries, (f"{key}\0",))
        return [words for whole, words in self._entries[first : first + _MOST] if whole.startswith(key)]

    def _frequency(self, word: str) -> float:
        return self._lexicon.frequency(fold(word)) + _LEAST_FREQUENCY


def _key(text: str) -> str:
    return search_key(fold(text))
