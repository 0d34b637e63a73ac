"""The second stage. A source proposes words for a context, and gives evidence about any word."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Protocol

from numpy.typing import NDArray

from foreword.engine.context import Context
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.stream import NO_MATCHES, Matches

Columns = dict[str, NDArray[Any]]  # by a feature's name, a value for each of some words

# A short text is taken to hold this many more tokens, of words yet to come.
UNWRITTEN_TOKENS = 50
# The part of their share that the writer's words get in any context. Their n-grams account for the rest.
OWN_UNIGRAMS = 0.3


class Evidence(NamedTuple):
    about_words: Callable[[Ids], Columns]
    about_context: Mapping[str, float]
    followers: Matches = NO_MATCHES  # what the writer has written after this context


class Source(Protocol):
    def consult(self, context: Context, blend: Floats) -> Evidence | None:
        """Mix proposals into `blend`, a probability for each word. None if there is no answer yet."""
