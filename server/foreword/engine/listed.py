"""The phrases on the writer's list of added words. One completes from any point in it."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import NamedTuple

from foreword.memory.lexicon import Lexicon, search_key
from foreword_pack.tokens import WORD, fold

_FREQUENCY = 3e-5  # of each phrase, against that of its first words by chance
_LEAST_FREQUENCY, _OF_A_LETTER = 1e-6, 0.07
_FEWEST_LETTERS, _MOST = 2, 3


class Completion(NamedTuple):
    text: str  # in place of the prefix
    probability: float


class ListedPhrases:
    def __init__(self, phrases: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._entries = sorted((_key(phrase), phrase.split()) for phrase in phrases)
        self._most_words = max((len(words) for _, words in self._entries), default=0)

    def completions(self, before: str, prefix: str) -> Iterator[Completion]:
        """Of the phrases that begin in the text before the prefix, or with it."""
        pieces = before.split()[-self._most_words :] if self._entries else []
        for count in range(len(pieces) + bool(self._entries)):
            written = " ".join(pieces[len(pieces) - count :])
            start = WORD.search(written)
            if count and not (start and len(written[start.start() :].split()) == count):
                continue
            written = written[start.start() :] + " " if start else ""
            if len(written + prefix) < _FEWEST_LETTERS:
                continue
            found = self._starting_with(_key(written + prefix))
            by_chance = math.prod(map(self._frequency, WORD.findall(written))) * _OF_A_LETTER ** len(prefix)
            for words in found[:_MOST]:
                probability = _FREQUENCY / (len(found) * _FREQUENCY + by_chance)
                yield Completion(" ".join(words[count:]), probability)

    def _starting_with(self, key: str) -> list[list[str]]:
        entries = islice(self._entries, bisect_left(self._entries, (key,)), None)
        matches = takewhile(lambda entry: entry[0].startswith(key), entries)
        return [words for whole, words in islice(matches, _MOST + 1) if whole != key]

    def _frequency(self, word: str) -> float:
        return self._lexicon.frequency(fold(word)) + _LEAST_FREQUENCY


def _key(text: str) -> str:
    return search_key(fold(" ".join(text.split(" "))))
