"""Samples as padded arrays."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.engine.candidates import MOST_CANDIDATES
from recipes.ranker.samples import Sample


class Batch(NamedTuple):
    features: NDArray[np.floating]  # sample, candidate, feature
    shared: NDArray[np.floating]
    present: NDArray[np.bool_]  # false for padding
    answers: NDArray[np.intp]

    @staticmethod
    def of(samples: Iterable[Sample]) -> "Batch":
        listed = list(samples)
        width = listed[0].candidates.features.shape[1]
        features = np.zeros((len(listed), MOST_CANDIDATES + 1, width), np.float16)
        present = np.zeros(features.shape[:2], bool)
        for index, (candidates, _) in enumerate(listed):
            features[index, : len(candidates.ids)] = candidates.features
            present[index, : len(candidates.ids)] = True
        shared = np.array([sample.candidates.shared for sample in listed])
        return Batch(features, shared, present, np.array([sample.answer for sample in listed]))

    @staticmethod
    def join(batches: Sequence["Batch"]) -> "Batch":
        return Batch(*map(np.concatenate, zip(*batches, strict=True)))

    def take(self, indexes: NDArray[np.intp]) -> "Batch":
        features = self.features[indexes].astype(np.float32)
        return Batch(features, self.shared[indexes], self.present[indexes], self.answers[indexes])
