"""Counts for cross-validation: the text is counted once, and each fold is then taken away in turn."""

from collections.abc import Iterable, Sequence

import numpy as np

from foreword_pack.build.count import Counts, CountShard, count_levels
from foreword_pack.build.text import ngrams_of
from foreword_pack.build.trie import build_trie, select
from foreword_pack.vocabulary import Vocabulary


class FoldCounts:
    """Holds everything in memory. `folds` are groups of documents."""

    def __init__(self, folds: Sequence[Iterable[str]], vocabulary: Vocabulary, order: int) -> None:
        self.vocabulary, self.order = vocabulary, order
        self.ngrams = [ngrams_of(documents, vocabulary, order) for documents in folds]  # to test each fold on
        everything = np.concatenate(self.ngrams)
        self._words = everything[:, -1].copy()
        self._fold = np.arange(len(folds)).repeat([len(ngrams) for ngrams in self.ngrams])
        self._trie, self._places = build_trie(everything)

    def without(self, *folds: int) -> Counts:
        """The counts of all the other folds."""
        is_counted = ~np.isin(self._fold, folds)
        unigram = np.bincount(self._words[is_counted], minlength=len(self.vocabulary))
        counts = count_levels(self._trie, self._places, is_counted.astype(np.int32))
        trie = [level for level, _ in select(self._trie, [seen > 0 for seen in counts])]
        shard = CountShard(trie, [seen[seen > 0] for seen in counts])
        return Counts(self.vocabulary, self.order, unigram, [shard] if trie else [])
