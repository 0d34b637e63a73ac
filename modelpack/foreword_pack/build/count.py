"""A corpus to the counts of its n-grams. Only the longest are counted: the shorter ones follow from them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import Ints, Ngrams, sums
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.grouping import DEFAULT_MEMORY, group
from foreword_pack.build.streams import Spool
from foreword_pack.build.trie import Level, Places, Trie, build_trie
from foreword_pack.tokens import fold
from foreword_pack.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class CountShard:
    trie: Trie
    counts: list[Ints]  # of each level's n-grams

    def at(self, order: int) -> tuple[Level, Ints]:
        return self.trie[order - 2], self.counts[order - 2]


@dataclass(frozen=True, eq=False)
class Counts:
    vocabulary: Vocabulary
    order: int
    unigram: Ints
    shards: Iterable[CountShard]


def count_ngrams(corpus: Corpus, vocabulary: Vocabulary, order: int, memory: int = DEFAULT_MEMORY) -> Counts:
    ids = vocabulary.ids(map(fold, corpus.tokens))
    unigram = sums(ids, corpus.uses, len(vocabulary)).astype(np.int64)
    # Spooled, so that DuckDB has given back its memory before a shard needs it.
    groups = Spool(group(corpus.ngrams(order, ids), order, unigram, memory) if order > 1 else ())
    return Counts(vocabulary, order, unigram, Spool(_count_shard(*shard) for shard in groups))


def count_levels(trie: Trie, places: Places, line_counts: Ints) -> list[Ints]:
    """Each level's counts, from those of the lines that the trie was built from."""
    counts: list[Ints] = []
    for index, (lines, indexes) in reversed(list(enumerate(places))):
        total = sums(indexes, line_counts[lines], len(trie[index]))
        if counts:
            total += sums(trie[index + 1].shorter, counts[0], len(total))
        counts.insert(0, total.astype(np.int32))
    return counts


def _count_shard(ngrams: Ngrams, line_counts: Ints) -> CountShard:
    trie, places = build_trie(ngrams)
    return CountShard(trie, count_levels(trie, places, line_counts))
