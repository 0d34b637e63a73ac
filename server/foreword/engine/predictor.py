"""Ranked words for one place in a document, and for the places that a phrase would lead to."""

from typing import NamedTuple

from foreword.engine.candidates import find_candidates
from foreword.engine.outlook import Outlook
from foreword.engine.ranker import Ranker, probabilities_of
from foreword.engine.situation import Situation

Path = tuple[int, ...]  # the words that are taken to come between the document's text and the next one


class Guess(NamedTuple):
    probability: float
    word_id: int
    capital_share: float


class Ranking(NamedTuple):
    guesses: list[Guess]  # best first
    rest: float  # the probability of anything else
    mass: float  # the blend's probability for the prefix


class Predictor:
    def __init__(self, situation: Situation, ranker: Ranker | None) -> None:
        self.situation, self._ranker = situation, ranker
        self._outlooks: dict[Path, Outlook] = {}
        self._rankings: dict[tuple[Path, str, bool], Ranking] = {}

    def outlook(self, path: Path = ()) -> Outlook:
        if path not in self._outlooks:
            if len(self._outlooks) > _MOST_OUTLOOKS:
                self._outlooks.clear()
                self._rankings.clear()
            self._outlooks[path] = Outlook(self.situation, [*self.situation.context, *path])
        return self._outlooks[path]

    def rank(self, path: Path, prefix: str, *, spaced: bool = True) -> Ranking:
        if (key := (path, prefix, spaced)) not in self._rankings:
            candidates = find_candidates(self.outlook(path), prefix, spaced=spaced)
            *probabilities, rest = probabilities_of(candidates, self._ranker).tolist()
            entries = zip(
                probabilities, candidates.ids.tolist(), candidates.capital_shares.tolist(), strict=False
            )
            guesses = list(map(Guess._make, sorted(entries, reverse=True)))
            self._rankings[key] = Ranking(guesses, rest, candidates.mass)
        return self._rankings[key]


_MOST_OUTLOOKS = 16  # each holds a few arrays as long as the vocabulary
