"""A model's answers, summed up."""

import math
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

import numpy as np

from foreword.evaluation.answers import Answers
from foreword_pack.build.arrays import Floats

LIST_LENGTHS = (1, 3, 5, 10)
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Accuracy:
    """A share of hits, with its 95% Wilson interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: Floats) -> Self:
        share, widening = float(hits.mean()), _Z**2 / len(hits)
        centre = (share + widening / 2) / (1 + widening)
        margin = math.sqrt(widening * share * (1 - share) + widening**2 / 4) / (1 + widening)
        return cls(share, max(0.0, centre - margin), min(1.0, centre + margin))


@dataclass(frozen=True)
class Scores:
    words: int
    unknown_rate: float  # among the words
    cross_entropy: float | None  # in bits a known token; None if the model gives no probabilities
    perplexity: float | None
    top: dict[int, Accuracy]  # by list length; an unknown word is a miss

    @classmethod
    def of(cls, answers: Answers, *, normalized: bool) -> Self:
        known = answers.probabilities[answers.is_known]
        bits = -float(np.log2(known).mean()) if normalized and len(known) else None
        return cls(
            words=int(answers.is_word.sum()),
            unknown_rate=float(np.mean(~answers.is_known[answers.is_word])),
            cross_entropy=bits,
            perplexity=None if bits is None else 2**bits,
            top={length: Accuracy.of(answers.hits(length)) for length in LIST_LENGTHS},
        )
