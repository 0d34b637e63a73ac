"""Samples as padded arrays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.engine.candidates import MOST_CANDIDATES
from foreword.engine.features import WORD_FEATURES
from recipes.ranker.samples import Sample


class Batch(NamedTuple):
    features: NDArray[np.floating]  # sample, candidate, feature
    shared: NDArray[np.floating]
    present: NDArray[np.bool_]  # false for padding
    answers: NDArray[np.intp]

    @staticmethod
    def of(samples: Iterable[Sample]) -> "Batch":
        listed = list(samples)
        features = np.zeros((len(listed), MOST_CANDIDATES + 1, len(WORD_FEATURES)), np.float16)
        present = np.zeros(features.shape[:2], bool)
        for index, ((of_words, _), _) in enumerate(listed):
            features[index, : len(of_words)], present[index, : len(of_words)] = of_words, True
        shared = np.array([sample.features.shared for sample in listed])
        return Batch(features, shared, present, np.array([sample.answer for sample in listed]))

    @staticmethod
    def join(batches: Sequence["Batch"]) -> "Batch":
        return Batch(*map(np.concatenate, zip(*batches, strict=True)))

    def take(self, indexes: NDArray[np.intp]) -> "Batch":
        features = self.features[indexes].astype(np.float32)
        return Batch(features, self.shared[indexes], self.present[indexes], self.answers[indexes])
