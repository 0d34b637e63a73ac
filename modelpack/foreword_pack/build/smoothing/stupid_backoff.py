"""Stupid back-off (Brants and others, 2007). Its scores rank words, but are not probabilities."""

from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import Floats
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Model
from foreword_pack.build.smoothing.method import Method, word_frequencies


@dataclass(frozen=True)
class StupidBackoff(Method):
    """S(w|h) = c(hw) / c(h), or the factor times the lower order's score if that count is 0."""

    name = "stupid-backoff"
    normalized = False
    factor: float = 0.4

    def estimate(self, counts: Counts) -> Model:
        return self._compile(counts, word_frequencies(counts), self._formula)

    def _formula(self, shard: CountShard, order: int, shorter: Floats) -> tuple[Floats, Floats]:
        level, counts = shard.at(order)
        return counts / level.total(counts)[level.context], np.full(len(level.contexts), self.factor)
