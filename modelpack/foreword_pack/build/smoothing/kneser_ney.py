"""Interpolated modified Kneser-Ney (Chen and Goodman, 1998), estimated as KenLM does."""

from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import Floats, Ints
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Model
from foreword_pack.build.smoothing.method import Method

# For counts of 0, 1, 2 and more, where a text is too small or too odd for an estimate.
_FALLBACK_DISCOUNTS = np.array([0, 0.5, 1, 1.5])


@dataclass(frozen=True)
class KneserNey(Method):
    name = "kneser-ney"

    def estimate(self, counts: Counts) -> Model:
        word_counts, discounts = _survey(counts)
        taken = discounts[1][word_counts.clip(max=3)]
        unigram = (word_counts - taken + taken.mean()) / word_counts.sum()

        def formula(shard: CountShard, order: int, shorter: Floats) -> tuple[Floats, Floats]:
            level, _ = shard.at(order)
            adjusted = _adjusted_counts(shard, order)
            taken = discounts[order].take(adjusted, mode="clip")
            totals = level.total(adjusted)
            backoffs = level.total(taken) / totals
            return (adjusted - taken) / totals[level.context] + backoffs[level.context] * shorter, backoffs

        return self._compile(counts, unigram, formula)


def _adjusted_counts(shard: CountShard, order: int) -> Ints:
    """How many different words precede each n-gram, or its own count where none can."""
    level, counts = shard.at(order)
    if order > len(shard.trie):
        return counts
    preceding = np.bincount(shard.at(order + 1)[0].shorter, minlength=len(level))
    return np.where(preceding > 0, preceding, counts)


def _survey(counts: Counts) -> tuple[Ints, dict[int, Floats]]:
    """What needs all shards: the adjusted counts of single words, and each order's discounts."""
    word_counts = counts.unigram if counts.order == 1 else np.zeros_like(counts.unigram)
    histograms = {order: np.zeros(6, np.int64) for order in range(2, counts.order + 1)}
    for shard in counts.shards:
        word_counts += np.bincount(shard.trie[0].word, minlength=len(word_counts))
        for order in histograms:
            histograms[order] += _histogram(_adjusted_counts(shard, order))
    histograms[1] = _histogram(word_counts)
    return word_counts, {order: _discounts(histogram) for order, histogram in histograms.items()}


def _histogram(counts: Ints) -> Ints:
    return np.bincount(counts.clip(max=5), minlength=6)


def _discounts(histogram: Ints) -> Floats:
    if not histogram[1:4].all():
        return _FALLBACK_DISCOUNTS
    counts = np.arange(1, 4)
    base = histogram[1] / (histogram[1] + 2 * histogram[2])
    discounts = counts - (counts + 1) * base * histogram[2:5] / histogram[1:4]
    return np.append(0, discounts) if (discounts > 0).all() else _FALLBACK_DISCOUNTS
