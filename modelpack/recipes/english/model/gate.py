"""How much say each expert has after a context: a small network, fitted to held-out prose."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from foreword_pack.build.arrays import Floats

_HIDDEN_UNITS = 32
_EPOCHS = 12
_BATCH = 512
_RATE = 0.004
_DECAY = 1e-5


@dataclass(frozen=True, eq=False)
class Gate:
    hidden: Floats
    output: Floats

    def weights(self, evidence: Floats) -> Floats:
        """For each line of evidence, a weight for each expert. They sum to one."""
        return _softmax(self._activate(evidence) @ self.output)

    @classmethod
    def fit(cls, evidence: Floats, probabilities: Floats) -> Self:
        """The gate that makes the words that followed likeliest, given each expert's probability of them."""
        random = np.random.default_rng(0)
        hidden = random.normal(0, evidence.shape[1] ** -0.5, (evidence.shape[1], _HIDDEN_UNITS))
        gate = cls(hidden.astype(np.float32), np.zeros((_HIDDEN_UNITS, probabilities.shape[1]), np.float32))
        optimizers = _Adam(gate.hidden), _Adam(gate.output)
        for epoch in range(_EPOCHS):
            for batch in np.array_split(random.permutation(len(evidence)), 1 + len(evidence) // _BATCH):
                gradients = gate._gradients(evidence[batch], probabilities[batch])
                for optimizer, gradient in zip(optimizers, gradients, strict=True):
                    optimizer.step(gradient, _RATE * (1 - epoch / _EPOCHS))
        return gate

    def _activate(self, evidence: Floats) -> Floats:
        return np.maximum(evidence @ self.hidden, 0)

    def _gradients(self, evidence: Floats, probabilities: Floats) -> tuple[Floats, Floats]:
        active = self._activate(evidence)
        weights = _softmax(active @ self.output)
        credit = weights * probabilities
        error = (weights - credit / credit.sum(axis=1, keepdims=True)) / len(evidence)
        return evidence.T @ (error @ self.output.T * (active > 0)), active.T @ error


class _Adam:
    def __init__(self, values: Floats) -> None:
        self._values = values
        self._mean, self._square = np.zeros_like(values), np.zeros_like(values)

    def step(self, gradient: Floats, rate: float) -> None:
        gradient = gradient + _DECAY * self._values
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.01 * (gradient**2 - self._square)
        self._values -= rate * self._mean / (np.sqrt(self._square) + 1e-8)


def _softmax(scores: Floats) -> Floats:
    powers: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    powers /= powers.sum(axis=1, keepdims=True)
    return powers
