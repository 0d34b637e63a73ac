"""Katz back-off, with one absolute discount for each order."""

from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import Floats
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Model, share_out
from foreword_pack.build.smoothing.method import Method, nth_or_last, word_frequencies


@dataclass(frozen=True)
class Katz(Method):
    """P(w|h) = (c(hw) - D) / c(h). What that frees goes to unseen words in proportion to the lower order."""

    name = "katz"
    discounts: tuple[float, ...] = (0.7, 0.8, 0.9)  # from the bigrams up

    def estimate(self, counts: Counts) -> Model:
        return self._compile(counts, word_frequencies(counts), self._formula)

    def wiped_out(self, counts: Counts) -> int:
        """How many n-grams the discounts would leave with nothing, or less. These are treated as unseen."""
        return sum(
            int(np.count_nonzero(seen <= nth_or_last(self.discounts, index)))
            for shard in counts.shards
            for index, seen in enumerate(shard.counts)
        )

    def _formula(self, shard: CountShard, order: int, shorter: Floats) -> tuple[Floats, Floats]:
        level, counts = shard.at(order)
        left = (counts - float(nth_or_last(self.discounts, order - 2))).clip(0)
        is_seen = left > 0
        probabilities, backoffs = share_out(
            level, left / level.total(counts)[level.context], shorter * is_seen
        )
        return np.where(is_seen, probabilities, backoffs[level.context] * shorter), backoffs
