"""What a corpus is made of. Only words are counted, and only n-grams with no punctuation in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from foreword.evaluation.questions import word_mask
from foreword_pack.build.arrays import Ints, Ngrams
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.count import Counts, count_ngrams
from foreword_pack.build.trie import spell_ngrams
from foreword_pack.build.words import WordLimits, choose_vocabulary
from foreword_pack.errors import UserError
from foreword_pack.tokens import BOUNDARY, BREAK

_COVERAGES = (50, 90, 95, 99)
_CURVE_POINTS = 200
_REST_OF_LINE = re.compile(r"\w.*")


@dataclass
class OrderCensus:
    order: int
    commonest: dict[str, int]
    total: int = 0
    distinct: int = 0
    singletons: int = 0
    singleton_share: float | None = None  # of the distinct ones


@dataclass(frozen=True)
class Rank:
    rank: int
    count: int  # of the word at this rank
    coverage: float  # of the text, by the words down to this rank


@dataclass(frozen=True)
class Census:
    files: int
    lines: int  # that hold prose
    sentences: int
    words: int
    vocabulary: int
    words_to_cover: dict[int, int]  # by percent of the text
    orders: list[OrderCensus]
    ranks: list[Rank]  # evenly spaced on a logarithmic scale


@dataclass
class LineCounter:
    """Counts the lines that hold prose as documents pass by, since standard input can be read only once."""

    by_line: bool  # whether reading has made a paragraph of each line
    lines: int = 0

    def count(self, document: str) -> str:
        self.lines += len(_REST_OF_LINE.findall(document.replace(BREAK, "\n") if self.by_line else document))
        return document


class _Batch(NamedTuple):
    ngrams: Ngrams
    counts: Ints


def take_census(corpus: Corpus, files: int, lines: int, order: int, listed: int) -> Census:
    """`listed` is how many of the commonest n-grams to name at each order."""
    vocabulary = choose_vocabulary(corpus, WordLimits())
    if not (is_word := word_mask(vocabulary.words)).any():
        raise UserError("The text holds no prose.")
    counts = count_ngrams(corpus, vocabulary, order)
    orders = [OrderCensus(length, {}) for length in range(1, order + 1)]
    for ngrams, seen in _batches(counts):
        wanted = is_word[ngrams].all(axis=1)
        _add(orders[ngrams.shape[1] - 1], _Batch(ngrams[wanted], seen[wanted]), vocabulary.words, listed)

    falling = np.sort(counts.unigram[is_word])[::-1]
    coverage = falling.cumsum() / falling.sum()
    ranks = np.unique(np.geomspace(1, len(falling), _CURVE_POINTS).round().astype(int)).tolist()
    return Census(
        files=files,
        lines=lines,
        sentences=int(counts.unigram[vocabulary.id(BOUNDARY)]),
        words=orders[0].total,
        vocabulary=orders[0].distinct,
        words_to_cover={percent: int(coverage.searchsorted(percent / 100)) + 1 for percent in _COVERAGES},
        orders=orders,
        ranks=[Rank(rank, int(falling[rank - 1]), float(coverage[rank - 1])) for rank in ranks],
    )


def _batches(counts: Counts) -> Iterator[_Batch]:
    """Every n-gram once, and no more than a shard of them at a time."""
    yield _Batch(np.arange(len(counts.unigram), dtype=np.int32)[:, None], counts.unigram)
    for shard in counts.shards:
        yield from map(_Batch, spell_ngrams(shard.trie), shard.counts)


def _add(census: OrderCensus, batch: _Batch, words: list[str], listed: int) -> None:
    census.total += int(batch.counts.sum())
    census.distinct += len(batch.counts)
    census.singletons += int(np.count_nonzero(batch.counts == 1))
    census.singleton_share = census.singletons / census.distinct if census.distinct else None
    for line in np.argsort(-batch.counts, kind="stable")[:listed]:
        census.commonest[" ".join(words[word] for word in batch.ngrams[line])] = int(batch.counts[line])
    census.commonest = dict(sorted(census.commonest.items(), key=lambda item: -item[1])[:listed])
