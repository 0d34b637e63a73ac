"""Dropping n-grams. What a context loses goes to its back-off weight, so it still sums to one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

import numpy as np

from foreword_pack.build.arrays import Floats, Mask
from foreword_pack.build.count import Counts
from foreword_pack.build.model import Layer, Model, Shard, normalize, trie_of
from foreword_pack.build.smoothing.method import nth_or_last
from foreword_pack.build.streams import Recomputed
from foreword_pack.build.trie import select

_TINY = 1e-30


def prune_by_count(model: Model, counts: Counts, min_counts: Sequence[int]) -> Model:
    """Keeps the n-grams seen often enough. `min_counts` starts with the bigrams'."""
    # An n-gram cannot stay without its shorter one.
    least = list(accumulate((nth_or_last(min_counts, index) for index in range(model.order - 1)), max))
    if max(least, default=1) <= 1:
        return model

    def shards() -> Iterator[Shard]:
        for shard, counted in zip(model.shards, counts.shards, strict=True):
            yield _keep(model, shard, [seen >= k for seen, k in zip(counted.counts, least, strict=True)])

    return replace(model, shards=Recomputed(shards))


def prune_by_worth(model: Model, threshold: float) -> Model:
    """Keeps the n-grams whose `worth` is above a threshold."""

    def prune(shard: Shard) -> Shard:
        return _keep(model, shard, [values > threshold for values in worth(model, shard)])

    return replace(model, shards=Recomputed(lambda: map(prune, model.shards)))


def worth(model: Model, shard: Shard) -> list[Floats]:
    """The relative entropy that dropping an n-gram adds (Stolcke, 1998), or a longer one's if greater."""
    below = [model.unigram, *(layer.probabilities for layer in shard)]
    values = [
        _loss(layer, lower[layer.level.shorter], model.normalized)
        for layer, lower in zip(shard, below, strict=False)
    ]
    for index in reversed(range(1, len(shard))):
        np.maximum.at(values[index - 1], shard[index].level.shorter, values[index])
    return values


def _loss(layer: Layer, shorter: Floats, normalized: bool) -> Floats:
    level, listed = layer.level, layer.probabilities.clip(_TINY)
    backoff, shorter = layer.backoffs[level.context].clip(_TINY), shorter.clip(_TINY)
    if normalized:
        left = (1 - level.total(listed)).clip(0)[level.context]
        new_backoff = (left + listed) / ((1 - level.total(shorter)).clip(0)[level.context] + shorter)
        loss = listed * np.log(listed / (new_backoff * shorter)) + left * np.log(backoff / new_backoff)
    else:
        loss = listed * abs(np.log(listed / (backoff * shorter)))
    weighted: Floats = layer.shares[level.context] * loss
    return weighted


def _keep(model: Model, shard: Shard, kept: Sequence[Mask]) -> Shard:
    pruned = [
        Layer(level, layer.probabilities[keep], layer.backoffs[in_use], layer.shares[in_use])
        for layer, keep, (level, in_use) in zip(shard, kept, select(trie_of(shard), kept), strict=True)
    ]
    return normalize(pruned, model.unigram) if model.normalized else pruned
