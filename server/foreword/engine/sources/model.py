from collections.abc import Sequence
from typing import NamedTuple, Protocol

import numpy as np

from foreword.engine.context import Context
from foreword.engine.dictionary import Dictionary
from foreword.engine.sources import Columns, Evidence
from foreword.memory.lexicon import Floats, Ids

_WEIGHT = 0.9
_MOST_JUDGED, _LIKELY = 6, 1e-3
_LEAST_LIFT = 1e-3

Verdicts = dict[
    int, float
]  # by word: the log of how much better than its rivals it leads into the text ahead


class Advice(NamedTuple):
    """For each word."""

    probabilities: Floats
    capital_probabilities: Floats  # the part of each that is for a form with capitals


class Scorer(Protocol):
    def advise(self, text: str, blend: Floats, dictionary: Dictionary) -> Advice | None:
        """What may follow a text, or None if that is not known in time."""

    def judge(self, context: Context, ids: Sequence[int], dictionary: Dictionary) -> Floats | None:
        """How likely the tokens ahead are after each of some words, or None if that is not known in time."""

    def expect(self, text: str) -> None:
        """Work ahead on a text that may soon be asked about."""


class ModelSource(NamedTuple):
    """A language model that reads the whole passage. It comes last, and leads the blend."""

    scorer: Scorer
    dictionary: Dictionary

    def consult(self, context: Context, blend: Floats) -> Evidence | None:
        if not (advice := self.scorer.advise(context.text, blend, self.dictionary)):
            return None
        blend *= 1 - _WEIGHT
        blend += _WEIGHT * advice.probabilities

        def about_words(ids: Ids) -> Columns:
            everything, capitals = (values.take(ids) for values in advice)
            return {"model_capital_share": capitals / (everything + 1e-20)}

        return Evidence(about_words, {})

    def verdicts(self, context: Context, blend: Floats, letter: str) -> Verdicts:
        """On the likeliest words with this first letter, if any is typed. Each question costs a pass."""
        ids = self.dictionary.starting_with(letter) if letter else (blend > _LIKELY).nonzero()[0]
        ids = ids[blend.take(ids).argsort()[-_MOST_JUDGED:]]
        ids = ids[blend.take(ids) > 0]
        if not len(ids) or (chances := self.scorer.judge(context, ids.tolist(), self.dictionary)) is None:
            return {}
        mean = np.average(chances, weights=blend.take(ids))
        return dict(zip(ids.tolist(), np.log(chances / (mean + 1e-30) + _LEAST_LIFT).tolist(), strict=True))
