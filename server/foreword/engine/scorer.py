"""The engine's interface to a model that reads the whole passage."""

from typing import NamedTuple, Protocol

from foreword.engine.vocabulary import Vocabulary
from foreword.memory.lexicon import Floats


class Advice(NamedTuple):
    """For each word of the lexicon."""

    probabilities: Floats
    capital_probabilities: Floats  # the part of each that is for a form with capitals


class Scorer(Protocol):
    def advise(self, text: str, blend: Floats, vocabulary: Vocabulary) -> Advice | None:
        """What may follow a text, or None if that is not known in time."""

    def expect(self, text: str) -> None:
        """Work ahead on a text that may soon be asked about."""
