"""A back-off model: what every smoothing method makes, and what pruning, merging and writing take."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Ints, Ngrams
from foreword_pack.build.trie import Level, Trie, match_contexts
from foreword_pack.vocabulary import Vocabulary

_NO_MASS = 1e-12


@dataclass(frozen=True, eq=False)
class Layer:
    """One order of a shard, with ARPA's meaning but no logarithms."""

    level: Level
    probabilities: Floats  # of each n-gram's word after its context
    backoffs: Floats  # of each context
    shares: Floats  # of the text's positions that each context precedes; pruning weighs by them


Shard = list[Layer]  # from the bigrams up


@dataclass(frozen=True, eq=False)
class Model:
    vocabulary: Vocabulary
    order: int
    unigram: Floats
    shards: Iterable[Shard]  # by ascending last word of the context; may be computed at each reading
    smoothing: str
    normalized: bool = True  # false where the scores are not probabilities
    tokens: int = 0

    def in_memory(self) -> Self:
        """The same model, for callers that will read it many times."""
        return replace(self, shards=list(self.shards))

    def probabilities(self, ngrams: Ngrams) -> Floats:
        """The probability of each line's last word after the words before it."""
        probabilities = self.unigram[ngrams[:, -1]].astype(np.float64)
        for shard in self.shards:
            matches = match_contexts(trie_of(shard), ngrams[:, :-1])
            for layer, (lines, context) in zip(shard, matches, strict=False):
                listed = layer.level.find(context, ngrams[lines, -1])
                backed_off = probabilities[lines] * layer.backoffs[context]
                probabilities[lines] = np.where(listed == ABSENT, backed_off, layer.probabilities[listed])
        return probabilities

    def find_contexts(self, contexts: Ngrams) -> Iterator[tuple[Layer, Ints, Ints]]:
        """The lines that are contexts of this model, whole: a layer, lines found in it, and their indexes."""
        length = contexts.shape[1]
        for shard in self.shards if length < self.order else ():
            *_, (lines, indexes) = match_contexts(trie_of(shard), contexts)
            yield shard[length - 1], lines, indexes


def trie_of(shard: Shard) -> Trie:
    return [layer.level for layer in shard]


def share_out(level: Level, probabilities: Floats, shorter: Floats) -> tuple[Floats, Floats]:
    """Probabilities and back-off weights that give what each context has left to the words it does not list.

    `shorter` holds each n-gram's probability after the shorter context.
    """
    listed = level.total(probabilities)
    unlisted = 1 - level.total(shorter)
    # A context that lists every possible word has nobody to leave anything to.
    is_closed = (unlisted < _NO_MASS) | (listed > 1)
    if is_closed.any():
        probabilities = probabilities / np.where(is_closed, listed, 1)[level.context]
    return probabilities, np.where(is_closed, 0, (1 - listed) / unlisted.clip(_NO_MASS))


def normalize(shard: Shard, unigram: Floats) -> Shard:
    """The shard with the back-off weights that make every context sum to one."""
    layers, below = [], unigram
    for layer in shard:
        below, backoffs = share_out(layer.level, layer.probabilities, below[layer.level.shorter])
        layers.append(replace(layer, probabilities=below, backoffs=backoffs))
    return layers


def rescaled(model: Model) -> Model:
    """The model with every context scaled to sum to one, as rounded or foreign numbers do not quite."""
    unigram = model.unigram / model.unigram.sum()

    def rescale(shard: Shard) -> Iterator[Layer]:
        below = unigram
        for layer in shard:
            total = _sum(layer, below).clip(_NO_MASS)
            below = layer.probabilities / total[layer.level.context]
            yield replace(layer, probabilities=below, backoffs=layer.backoffs / total)

    return replace(model, unigram=unigram, shards=[list(rescale(shard)) for shard in model.shards])


def context_sums(model: Model) -> Iterator[Floats]:
    """What the probabilities after each context add up to, if they make one after shorter contexts."""
    yield model.unigram.sum(keepdims=True)
    for shard in model.shards:
        yield from map(_sum, shard, [model.unigram, *(layer.probabilities for layer in shard)])


def _sum(layer: Layer, below: Floats) -> Floats:
    unlisted = (1 - layer.level.total(below[layer.level.shorter])).clip(0)
    total: Floats = layer.level.total(layer.probabilities) + layer.backoffs * unlisted
    return total
