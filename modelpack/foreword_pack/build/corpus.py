"""A text that has been read once, and waits on disk for its vocabulary to be chosen."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from foreword_pack.build.arrays import ABSENT, Ints, Ngrams, pair
from foreword_pack.build.streams import Spool
from foreword_pack.build.text import BOUNDARY_NUMBER, Numbering, number_tokens, windows
from foreword_pack.forced_capitals import free_choices, traits_of
from foreword_pack.rules import DEFAULT_RULES, LanguageRules


class Corpus:
    """All is in the numbers of `tokens`, which keep their case and are never UNKNOWN for their rarity."""

    def __init__(self, documents: Iterable[str] = (), rules: LanguageRules = DEFAULT_RULES) -> None:
        self.rules = rules
        self.tokens = Numbering()
        self.uses: Ints = np.zeros(1, np.int64)  # of each token
        self.choices: Ints = np.zeros(1, np.int64)  # the uses in which its case was the writer's choice
        self.chosen_pairs: Spool[tuple[Ints, Ints]] = Spool()  # those, with the token before, counted
        self.counted_ngrams: Spool[tuple[Ngrams, Ints]] = Spool()  # from an earlier build
        self._traits: Ints = np.zeros(0, np.int16)
        self._batches: Spool[Ints] = Spool()
        self.read(documents)

    def read(self, documents: Iterable[str]) -> None:
        for numbers in number_tokens(documents, self.tokens, self.rules):
            self._make_room()
            self._batches.append(numbers)
            self.uses += np.bincount(numbers[1:], minlength=len(self.tokens))
            free = np.flatnonzero(free_choices(self._traits[numbers]))
            self.choices += np.bincount(numbers[free], minlength=len(self.tokens))
            self.chosen_pairs.append(np.unique(pair(numbers[free - 1], numbers[free]), return_counts=True))

    def add_tokens(self, tokens: Iterable[str], uses: Ints, choices: Ints) -> Ints:
        """Adds the counts of distinct tokens that were read elsewhere, and gives their numbers here."""
        numbers = np.array([self.tokens[token] for token in tokens], np.int32)
        self._make_room()
        self.uses[numbers] += uses
        self.choices[numbers] += choices
        return numbers

    def ngrams(self, order: int, ids: Ints) -> Iterator[tuple[Ngrams, Ints]]:
        """Batches of windows with their counts, after each token is replaced with its id."""
        for numbers in self._batches:
            batch = windows(ids[numbers], order, ids[BOUNDARY_NUMBER])
            yield batch, np.ones(len(batch), np.int32)
        ids_or_absent = np.append(ids, np.int32(ABSENT)).astype(np.int32)
        for ngrams, counts in self.counted_ngrams:
            yield ids_or_absent[ngrams[:, -order:]], counts

    def _make_room(self) -> None:
        new_traits = np.array(
            [traits_of(token) for token in islice(self.tokens, len(self._traits), None)], np.int16
        )
        self._traits = np.append(self._traits, new_traits)
        self.uses = np.pad(self.uses, (0, len(self.tokens) - len(self.uses)))
        self.choices = np.pad(self.choices, (0, len(self.tokens) - len(self.choices)))
