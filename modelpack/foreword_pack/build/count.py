"""Counting n-grams. DuckDB groups and sorts the longest ones, out of core, and the shorter ones follow from them."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import duckdb
import numpy as np

from foreword_pack.build.arrays import Ints, Ngrams, sums
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.streams import Spool
from foreword_pack.build.trie import Level, Trie, build_trie
from foreword_pack.tokens import fold
from foreword_pack.vocabulary import Vocabulary

DEFAULT_MEMORY = 2 * 10**9
_TOKENS_A_SHARD = 1_000_000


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
    groups = group(corpus.ngrams(order, ids), order, unigram, memory) if order > 1 else ()
    return Counts(vocabulary, order, unigram, Spool(_count_shard(*shard) for shard in groups))


def group(
    batches: Iterable[tuple[Ngrams, Ints]], order: int, uses: Ints, memory: int
) -> Iterator[tuple[Ngrams, Ints]]:
    """The distinct n-grams with their total counts, shard by shard, in the trie's order."""
    columns = [f"w{place}" for place in range(order)]
    last, trie_order = columns[-2], ", ".join([*columns[-2::-1], columns[-1]])
    with tempfile.TemporaryDirectory(prefix="foreword-") as folder:
        config = {"memory_limit": f"{memory // 2}B", "temp_directory": folder}
        with duckdb.connect(config=config) as database:
            database.execute(f"CREATE TABLE uses ({', '.join(f'{name} INT' for name in columns)}, n INT)")
            for ngrams, counts in batches:
                database.register("batch", {**dict(zip(columns, ngrams.T, strict=True)), "n": counts})
                database.execute("INSERT INTO uses FROM batch")
            for start, end in pairwise(_cuts(uses)):
                found = database.execute(
                    f"SELECT {trie_order}, sum(n)::BIGINT AS n FROM uses WHERE {last} >= {start} AND {last} < {end} "
                    "GROUP BY ALL ORDER BY ALL"
                ).fetchnumpy()
                yield np.array([found[name] for name in columns]).T, found["n"]


def _cuts(uses: Ints) -> list[int]:
    """The ids at which shards start. They depend on the text alone, so that the pack's bytes do too."""
    starts = np.flatnonzero(np.diff(uses.cumsum() // _TOKENS_A_SHARD)) + 1
    return [0, *starts.tolist(), len(uses)]


def _count_shard(ngrams: Ngrams, ngram_counts: Ints) -> CountShard:
    trie, places = build_trie(ngrams)
    counts: list[Ints] = []
    for index in reversed(range(len(trie))):
        lines, indexes = places[index]
        total = sums(indexes, ngram_counts[lines], len(trie[index]))
        if counts:
            total += sums(trie[index + 1].shorter, counts[0], len(total))
        counts.insert(0, total.astype(np.int32))
    return CountShard(trie, counts)
