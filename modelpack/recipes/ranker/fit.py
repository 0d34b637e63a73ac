"""Adam on the cross-entropy of a softmax over each sample's candidates."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from foreword.engine.ranker import Ranker
from foreword.memory.lexicon import Floats
from recipes.ranker.batch import Batch

_FIRST_LAYER, _SECOND_LAYER = 64, 32
_BATCH = 256
_LEARNING_RATE = 4e-3
_WEIGHT_DECAY = 0.02


class Scores(NamedTuple):
    loss: float
    top1: float  # how often the likeliest word was right
    confidence: float  # its mean probability, which equals top1 if the ranker is calibrated


def fit(samples: Batch, epochs: int, seed: int = 0) -> Ranker:
    chance = np.random.default_rng(seed)
    probe = samples.take(chance.permutation(len(samples.answers))[:20_000])
    word_scale, shared_scale = _Scale.of(probe.features[probe.present]), _Scale.of(probe.shared)
    ranker = _initial(chance, len(word_scale.mean), len(shared_scale.mean))
    moments = [(np.zeros_like(weights), np.zeros_like(weights)) for weights in ranker]
    steps = epochs * (len(samples.answers) // _BATCH)
    for step, batch in enumerate(_shuffled(samples, epochs, chance), 1):
        base = batch.features[..., 0].copy()
        batch = batch._replace(
            features=word_scale.apply(batch.features), shared=shared_scale.apply(batch.shared)
        )
        rate = _LEARNING_RATE * min(step / 100, 1 - step / (steps + 1))
        for weights, gradient, (mean, square) in zip(
            ranker, _gradients(ranker, batch, base), moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights -= rate * (mean / (np.sqrt(square) + 1e-8) + _WEIGHT_DECAY * weights)
    # The scaling is folded into the first layer, so that serving needs none.
    word_weights = ranker.word_weights / word_scale.deviation[:, None]
    shared_weights = ranker.shared_weights / shared_scale.deviation[:, None]
    bias = ranker.first_bias - word_scale.mean @ word_weights - shared_scale.mean @ shared_weights
    return ranker._replace(word_weights=word_weights, shared_weights=shared_weights, first_bias=bias)


def score(ranker: Ranker | None, samples: Batch) -> Scores:
    """With no ranker, the scores of the blend alone."""
    rows = []
    for batch in map(samples.take, np.array_split(np.arange(len(samples.answers)), 50)):
        correction = ranker.layers(batch.features, batch.shared)[-1] if ranker else 0
        probabilities = _softmax(batch.features[..., 0] + correction, batch)
        each = np.arange(len(probabilities))
        losses = -np.log(probabilities[each, batch.answers] + 1e-12)
        probabilities[each, batch.present.sum(axis=1) - 1] = -1e-9
        rows.append([losses, probabilities.argmax(axis=1) == batch.answers, probabilities.max(axis=1)])
    return Scores(*np.concatenate(rows, axis=1).mean(axis=1).tolist())


class _Scale(NamedTuple):
    mean: Floats
    deviation: Floats

    @staticmethod
    def of(rows: Floats) -> "_Scale":
        return _Scale(rows.mean(axis=0), rows.std(axis=0) + 0.05)

    def apply(self, values: Floats) -> Floats:
        values -= self.mean
        values /= self.deviation
        return values


def _initial(chance: np.random.Generator, word_features: int, shared_features: int) -> Ranker:
    def weights(*shape: int) -> Floats:
        return chance.normal(0, 0.7 * shape[0] ** -0.5, shape).astype(np.float32)

    return Ranker(
        weights(word_features, _FIRST_LAYER),
        weights(shared_features, _FIRST_LAYER),
        np.zeros(_FIRST_LAYER, np.float32),
        weights(_FIRST_LAYER, _SECOND_LAYER),
        np.zeros(_SECOND_LAYER, np.float32),
        weights(_SECOND_LAYER) * np.float32(0.1),
    )


def _shuffled(samples: Batch, epochs: int, chance: np.random.Generator) -> Iterator[Batch]:
    count = len(samples.answers)
    for _ in range(epochs):
        yield from map(samples.take, chance.permutation(count)[: count - count % _BATCH].reshape(-1, _BATCH))


def _gradients(ranker: Ranker, batch: Batch, base: Floats) -> Ranker:
    first, second, scores = ranker.layers(batch.features, batch.shared)
    by_score = _softmax(scores + base, batch)
    by_score[np.arange(len(scores)), batch.answers] -= 1
    by_score /= len(scores)
    by_second = _flat(by_score[..., None] * ranker.output_weights * (second > 0))
    by_first = by_second @ ranker.second_weights.T * (_flat(first) > 0)
    by_sample = by_first.reshape(first.shape).sum(axis=1)
    return Ranker(
        word_weights=_flat(batch.features).T @ by_first,
        shared_weights=batch.shared.T @ by_sample,
        first_bias=by_sample.sum(axis=0),
        second_weights=_flat(first).T @ by_second,
        second_bias=by_second.sum(axis=0),
        output_weights=by_score.reshape(-1) @ _flat(second),
    )


def _softmax(scores: Floats, batch: Batch) -> Floats:
    scores = np.where(batch.present, scores, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def _flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])
