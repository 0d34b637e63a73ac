"""The fourth stage: candidates in their order, each with its probability."""

from typing import NamedTuple

import numpy as np

from foreword.engine.candidates import Candidates
from foreword.engine.features import Features
from foreword.engine.ranker import Ranker


class Guess(NamedTuple):
    probability: float
    word_id: int
    capital_share: float


class Ranking(NamedTuple):
    guesses: list[Guess]  # best first
    rest: float  # the probability of anything else
    mass: float  # the blend's probability for those words with this prefix that may be offered

    def probability_of(self, word_id: int | None) -> float:
        return sum(guess.probability for guess in self.guesses if guess.word_id == word_id)


def rank(candidates: Candidates, features: Features, ranker: Ranker | None) -> Ranking:
    scores = features.of_words[:, 0] + (ranker.layers(*features)[-1] if ranker else 0)
    odds = np.exp(scores - scores.max())
    *probabilities, rest = (odds / odds.sum()).tolist()
    entries = zip(probabilities, candidates.ids.tolist(), candidates.capital_shares.tolist(), strict=False)
    guesses = list(map(Guess._make, sorted(entries, reverse=True)))
    return Ranking(guesses, rest, candidates.mass - candidates.withheld_mass)
