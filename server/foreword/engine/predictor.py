"""Ranked words for one place in a document, and for the places that a phrase would lead to."""

from typing import NamedTuple

from foreword.engine.candidates import find_candidates
from foreword.engine.outlook import Outlook
from foreword.engine.ranker import Rankers, probabilities_of
from foreword.engine.scorer import Scorer
from foreword.engine.situation import Situation

_MOST_OUTLOOKS = 16  # each holds a few arrays as long as the vocabulary
_MOST_RANKINGS = 64


class Path(NamedTuple):
    """What is taken to come between the document's text and the next word."""

    ids: tuple[int, ...] = ()
    text: str = ""


HERE = Path()


class Guess(NamedTuple):
    probability: float
    word_id: int
    capital_share: float


class Ranking(NamedTuple):
    guesses: list[Guess]  # best first
    rest: float  # the probability of anything else
    mass: float  # the blend's probability for the prefix


class Predictor:
    def __init__(
        self, situation: Situation, rankers: Rankers | None, scorer: Scorer | None, text: str
    ) -> None:
        """`text` is the document up to this place, for the scorer."""
        self.situation, self._rankers, self._scorer, self._text = situation, rankers, scorer, text
        self._outlooks: dict[Path, Outlook] = {}
        self._rankings: dict[tuple[Path, str, bool, bool], Ranking] = {}

    def outlook(self, path: Path = HERE) -> Outlook:
        if (outlook := self._outlooks.get(path)) is None:
            if len(self._outlooks) > _MOST_OUTLOOKS:
                self._outlooks.clear()
            outlook = self._outlooks[path] = Outlook(self.situation, [*self.situation.context, *path.ids])
        # A scorer that has yet to answer for this place is not asked about the next.
        if self._scorer and not outlook.advice and (path == HERE or self.outlook().advice):
            outlook.take(
                self._scorer.advise(self._text + path.text, outlook.blend, self.situation.vocabulary)
            )
        return outlook

    def expect(self, path: Path) -> None:
        if self._scorer and self.outlook().advice:
            self._scorer.expect(self._text + path.text)

    def rank(self, path: Path, prefix: str, *, spaced: bool = True) -> Ranking:
        outlook = self.outlook(path)
        if (key := (path, prefix, spaced, bool(outlook.advice))) not in self._rankings:
            if len(self._rankings) > _MOST_RANKINGS:
                self._rankings.clear()
            candidates = find_candidates(outlook, prefix, spaced=spaced)
            ranker = self._rankers and (self._rankers.with_scorer if outlook.advice else self._rankers.alone)
            *probabilities, rest = probabilities_of(candidates, ranker).tolist()
            entries = zip(
                probabilities, candidates.ids.tolist(), candidates.capital_shares.tolist(), strict=False
            )
            guesses = list(map(Guess._make, sorted(entries, reverse=True)))
            self._rankings[key] = Ranking(guesses, rest, candidates.mass)
        return self._rankings[key]
