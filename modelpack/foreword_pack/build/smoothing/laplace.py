"""Add-δ smoothing, backing off where the context is unseen."""

from dataclasses import dataclass

from foreword_pack.build.arrays import Floats
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Model, share_out
from foreword_pack.build.smoothing.method import Method


@dataclass(frozen=True)
class Laplace(Method):
    """P(w|h) = (c(hw) + δ) / (c(h) + δV).

    The words never seen after h get together what the formula gives them. They share it by the lower order,
    not equally: a back-off row can say nothing else, and equal shares would leave them unranked.
    """

    name = "laplace"
    delta: float = 0.001

    def estimate(self, counts: Counts) -> Model:
        added = self.delta * len(counts.vocabulary)

        def formula(shard: CountShard, order: int, shorter: Floats) -> tuple[Floats, Floats]:
            level, seen = shard.at(order)
            return share_out(level, (seen + self.delta) / (level.total(seen) + added)[level.context], shorter)

        return self._compile(counts, (counts.unigram + self.delta) / (counts.unigram.sum() + added), formula)
