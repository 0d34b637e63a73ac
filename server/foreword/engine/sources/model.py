from typing import NamedTuple, Protocol

from foreword.engine.context import Context
from foreword.engine.dictionary import Dictionary
from foreword.engine.sources import Columns, Evidence
from foreword.memory.lexicon import Floats, Ids

_WEIGHT = 0.9


class Advice(NamedTuple):
    """For each word."""

    probabilities: Floats
    capital_probabilities: Floats  # the part of each that is for a form with capitals


class Scorer(Protocol):
    def advise(self, text: str, blend: Floats, dictionary: Dictionary) -> Advice | None:
        """What may follow a text, or None if that is not known in time."""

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
