"""What the smoothing methods share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from foreword_pack.build.arrays import Floats
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Layer, Model, Shard
from foreword_pack.build.streams import Recomputed

T = TypeVar("T")

# From a shard, an order and each of its n-grams' probability after the shorter context,
# to those n-grams' own probabilities and their contexts' back-off weights.
Formula = Callable[[CountShard, int, Floats], tuple[Floats, Floats]]


@dataclass(frozen=True)
class Method(ABC):
    """A way from counts to a model. Its fields are its parameters."""

    name: ClassVar[str]
    normalized: ClassVar[bool] = True

    @abstractmethod
    def estimate(self, counts: Counts) -> Model: ...

    def _compile(self, counts: Counts, unigram: Floats, formula: Formula) -> Model:
        tokens = int(counts.unigram.sum())

        def smooth(shard: CountShard) -> Shard:
            layers, below = [], unigram
            for order, level in enumerate(shard.trie, 2):
                below, backoffs = formula(shard, order, below[level.shorter])
                layers.append(Layer(level, below, backoffs, level.total(shard.at(order)[1]) / tokens))
            return layers

        shards = Recomputed(lambda: map(smooth, counts.shards))
        return Model(counts.vocabulary, counts.order, unigram, shards, self.name, self.normalized, tokens)


def word_frequencies(counts: Counts) -> Floats:
    """Relative frequencies. Words that were never seen share half a count, so that none is impossible."""
    is_unseen = counts.unigram == 0
    seen = counts.unigram + is_unseen * (0.5 / max(1, is_unseen.sum()))
    frequencies: Floats = seen / seen.sum()
    return frequencies


def nth_or_last(values: Sequence[T], index: int) -> T:
    """A parameter is given for each order, and its last value stands for all higher orders too."""
    return values[min(index, len(values) - 1)]
