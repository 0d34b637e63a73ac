"""Jelinek-Mercer interpolation, with one weight for each order."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Mask, Ngrams
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.model import Model
from foreword_pack.build.smoothing.method import Method, nth_or_last
from foreword_pack.build.text import ngrams_of
from foreword_pack.build.trie import match_contexts, spell_ngrams

_SAMPLE = 200_000
_ROUNDS = 40


@dataclass(frozen=True)
class Interpolated(Method):
    """P(w|h) = λ c(hw) / c(h) + (1 - λ) times the lower order. Below single words lies the uniform share."""

    name = "interpolated"
    weights: tuple[float, ...] = ()  # each order's λ, from single words up; fitted if none is given
    held_out: Sequence[str] = field(default=(), repr=False)  # prose to fit them on

    def estimate(self, counts: Counts) -> Model:
        weights = self.weights or self.fit(counts)
        unigram = weights[0] * counts.unigram / counts.unigram.sum() + (1 - weights[0]) / len(counts.unigram)

        def formula(shard: CountShard, order: int, shorter: Floats) -> tuple[Floats, Floats]:
            level, seen = shard.at(order)
            weight = nth_or_last(weights, order - 1)
            probabilities = weight * seen / level.total(seen)[level.context] + (1 - weight) * shorter
            return probabilities, np.full(len(level.contexts), 1 - weight)

        return self._compile(counts, unigram, formula)

    def fit(self, counts: Counts) -> tuple[float, ...]:
        """The weights that make the held-out text likeliest, or else each training token held out in turn."""
        if self.held_out:
            seen, totals = _look_up(counts, ngrams_of(self.held_out, counts.vocabulary, counts.order))
        else:
            seen, totals = (found - 1 for found in _look_up(counts, _sample(counts)))
        return _maximize(seen.clip(0) / totals.clip(1), totals > 0, uniform=1 / len(counts.unigram))


def _sample(counts: Counts) -> Ngrams:
    """The longest n-grams, each about as often as its share of the text calls for."""
    step = 1 + counts.unigram.sum() // _SAMPLE
    if counts.order == 1:
        listed = iter([(np.arange(len(counts.unigram), dtype=np.int32)[:, None], counts.unigram)])
    else:
        listed = ((list(spell_ngrams(shard.trie))[-1], shard.counts[-1]) for shard in counts.shards)
    return np.concatenate(
        [ngrams.repeat(np.diff(seen.cumsum() // step, prepend=0), axis=0) for ngrams, seen in listed]
    )


def _look_up(counts: Counts, ngrams: Ngrams) -> tuple[Floats, Floats]:
    """By order and line, the count of the n-gram and that of its context."""
    seen, totals = np.zeros((2, counts.order, len(ngrams)))
    seen[0], totals[0] = counts.unigram[ngrams[:, -1]], counts.unigram.sum()
    for shard in counts.shards:
        for order, (lines, context) in enumerate(match_contexts(shard.trie, ngrams[:, :-1]), 2):
            level, level_counts = shard.at(order)
            listed = level.find(context, ngrams[lines, -1])
            totals[order - 1, lines] = level.total(level_counts)[context]
            seen[order - 1, lines[listed != ABSENT]] = level_counts[listed[listed != ABSENT]]
    return seen, totals


def _maximize(frequencies: Floats, has_context: Mask, uniform: float) -> tuple[float, ...]:
    """Expectation maximization: a weight becomes its order's part of the credit that reaches that order."""
    weights = np.full(len(frequencies), 0.5)
    for _ in range(_ROUNDS):
        used = weights[:, None] * has_context
        passed_down = np.cumprod(1 - used[::-1], axis=0)[::-1]
        reaching = np.vstack([passed_down[1:], np.ones_like(used[0])])
        parts = np.vstack([passed_down[0] * uniform, reaching * used * frequencies])
        credit = parts / parts.sum(axis=0)
        # One imagined token each way keeps a weight away from 0 and 1 on a small text.
        weights = (credit[1:].sum(axis=1) + 1) / ((credit.cumsum(axis=0)[1:] * has_context).sum(axis=1) + 2)
    return tuple(weights.tolist())
