"""Look-ups in a pack. Every smoothing method compiles to back-off rows, so one reader serves them all."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from foreword_pack.backward import Bigrams, after_longer_contexts
from foreword_pack.cache import open_database
from foreword_pack.database import Database
from foreword_pack.format import DAMAGE, ENGLISH_PACK, PackError
from foreword_pack.pages import BACKOFFS, PROBABILITIES

__all__ = ["ENGLISH_PACK", "Pack", "PackError", "Row"]

# The commonest contexts have the longest rows, so a small cache saves most of the decoding.
_CACHED_ROWS = 512


class Row(NamedTuple):
    """What follows one context. A word that is not listed has `backoff` times its shorter context's share."""

    backoff: float
    ids: NDArray[np.integer[Any]]  # ascending
    probabilities: NDArray[np.float32]

    def place_of(self, word: int) -> int:
        """-1 if it is not listed."""
        place = int(self.ids.searchsorted(word))
        return place if place < len(self.ids) and self.ids.item(place) == word else -1


class Pack:
    def __init__(self, path: Path, database: Database) -> None:
        self.path = path
        self.info = database.info
        self.vocabulary = database.vocabulary
        self.words = database.vocabulary.words
        self.forms = database.vocabulary.forms
        self.frequencies = database.vocabulary.frequencies
        self.capital_shares = database.vocabulary.capital_shares
        self.rules = database.vocabulary.rules
        self.unigram = database.unigram
        self._database = database
        self._root = 0, Row(1.0, np.arange(len(self.words)), self.unigram)
        self._find = lru_cache(_CACHED_ROWS)(self._read)
        self._bigrams: Bigrams | None = None
        self._may_unpack_again = True

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(path, open_database(path))

    def rows(self, context: Sequence[int]) -> list[Row | None]:
        """Item i is the row of the context's last i + 1 ids, for as many as the pack's order can use."""
        lengths = range(1, min(len(context), self.info.order - 1) + 1)
        try:
            found = [self._find(tuple(context[-length:])) for length in lengths]
        except DAMAGE as error:
            self._unpack_again(error)
            return self.rows(context)
        return [entry and entry[1] for entry in found]

    def distribution(self, rows: Sequence[Row | None]) -> NDArray[np.float32]:
        """The probability of every word after the context that these are the rows of."""
        listed = [row for row in rows if row]
        weights = [1.0]
        for row in reversed(listed):
            weights.append(weights[-1] * row.backoff)
        distribution = self.unigram * np.float32(weights.pop())
        for row in listed:
            distribution[row.ids] = row.probabilities * np.float32(weights.pop())
        return distribution

    def probability(self, context: Sequence[int], word: int) -> float:
        weight = 1.0
        for row in filter(None, reversed(self.rows(context))):
            if (place := row.place_of(word)) >= 0:
                return float(weight * row.probabilities.item(place))
            weight *= row.backoff
        return float(weight * self.unigram.item(word))

    def after_each(self, word: int, between: int | None = None) -> NDArray[np.float32]:
        """A word's probability after each word, or each and one more. The first call reads all bigrams."""
        try:
            if between is not None:
                return self._after_each_pair(between, word)
            if not self._bigrams:
                self._bigrams = Bigrams(self._database.pages(2) if self.info.order > 1 else (), self.unigram)
        except DAMAGE as error:
            self._unpack_again(error)
            return self.after_each(word, between)
        return self._bigrams.after_each(word)

    def form_after(self, previous: int, word: int) -> str:
        return self.vocabulary.pair_forms.get((previous, word)) or self.forms[word]

    def close(self) -> None:
        self._may_unpack_again = False
        self._find.cache_clear()
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _after_each_pair(self, between: int, word: int) -> NDArray[np.float32]:
        size, probability = len(self.words), self.probability([between], word)
        if self.info.order < 3 or not (shorter := self._find((between,))):
            return np.full(size, probability, np.float32)
        number, row = shorter
        keys = range(number * size, (number + 1) * size)
        return after_longer_contexts(self._database.pages(3, keys), keys, row.place_of(word), probability)

    def _read(self, context: tuple[int, ...]) -> tuple[int, Row] | None:
        """A context's number among those of its length, and its row."""
        shorter = self._find(context[1:]) if len(context) > 1 else self._root
        if shorter is None or not 0 <= context[0] < len(self.words):
            return None
        key = shorter[0] * len(self.words) + int(context[0])
        if not (found := self._database.page_at(len(context) + 1, key)):
            return None
        page_key, page = found
        offsets = np.add.accumulate(page.key_gaps, dtype=np.int64)
        index = int(offsets.searchsorted(key - page_key))
        if index == len(offsets) or offsets.item(index) != key - page_key:
            return None
        end = np.add.accumulate(page.lengths, dtype=np.int64).item(index)
        start = end - page.lengths.item(index)
        gaps = page.place_gaps[start:end]
        if not 0 < len(gaps) == end - start or np.count_nonzero(gaps[1:]) < len(gaps) - 1:
            raise ValueError("a row is cut short or repeats a word")
        ids = shorter[1].ids.take(np.add.accumulate(gaps, dtype=np.int64))
        probabilities = PROBABILITIES.values.take(page.probabilities[start:end])
        backoff = BACKOFFS.values.item(page.backoffs.item(index))
        return page.first_number + index, Row(backoff, ids, probabilities)

    def _unpack_again(self, error: Exception) -> None:
        """The damage may be in the cached copy alone, so a fresh one gets a single try."""
        if self._may_unpack_again:
            self._may_unpack_again = False
            self._database.close()
            self._database = open_database(self.path, afresh=True)
            if self._database.info == self.info and self._database.vocabulary.words == self.words:
                return
            self._database.close()
        raise PackError.damaged(self.path, error) from error
