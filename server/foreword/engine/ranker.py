"""A small network that corrects the blend. `python -m recipes.ranker` fits it."""

from typing import NamedTuple

import numpy as np

from foreword.memory.lexicon import Floats


class Ranker(NamedTuple):
    word_weights: Floats
    shared_weights: Floats
    first_bias: Floats
    second_weights: Floats
    second_bias: Floats
    output_weights: Floats

    def layers(self, features: Floats, shared: Floats) -> tuple[Floats, Floats, Floats]:
        """Both hidden layers and the scores, for one set of candidates or a batch of sets."""
        first = features @ self.word_weights
        first += (shared @ self.shared_weights + self.first_bias)[..., None, :]
        second = np.maximum(first, 0, out=first) @ self.second_weights
        second += self.second_bias
        return first, second, np.maximum(second, 0, out=second) @ self.output_weights


class Rankers(NamedTuple):
    alone: Ranker
    with_scorer: Ranker
