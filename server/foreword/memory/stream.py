"""Prose as arrays of word ids, and the search for what followed a context in them.

No n-gram is ever stored: one vectorised pass finds every order's counts at once. So a word of the
writer's costs five bytes, and forgetting a text is overwriting it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.memory.lexicon import Ids

# How a token was written.
LOWER, CAPITAL, UPPER, MIXED = range(4)
FORCED = 4  # added where a sentence's start, a title or shouting may explain the capitals
NO_CASE = 8  # punctuation and the like
PARAGRAPH = 9  # a boundary that starts a block
CASES = 10


class Stream(NamedTuple):
    ids: Ids
    cases: NDArray[np.uint8]

    @staticmethod
    def of(token: int, case: int) -> "Stream":
        return Stream(np.array([token], np.int32), np.array([case], np.uint8))

    @staticmethod
    def join(streams: Sequence["Stream"]) -> "Stream":
        return Stream(*map(np.concatenate, zip(*streams, strict=True)))

    def last(self, count: int) -> "Stream":
        return Stream(self.ids[-count:], self.cases[-count:])


class Matches(NamedTuple):
    """Each token that followed a context's last token, with how many of the context's tokens matched."""

    followers: Ids
    cases: NDArray[np.uint8]
    depths: NDArray[np.intp]


NO_MATCHES = Matches(np.zeros(0, np.int32), np.zeros(0, np.uint8), np.zeros(0, np.intp))


def find_matches(stream: Stream, context: Sequence[int]) -> Matches:
    ids = stream.ids
    places = (ids[:-1] == context[-1]).nonzero()[0]
    depths = np.ones(len(places), np.intp)
    deepest = np.arange(len(places))
    for back in range(1, len(context)):
        deepest = deepest[ids.take(places[deepest] - back, mode="clip") == context[-1 - back]]
        if not len(deepest):
            break
        depths[deepest] += 1
    return Matches(ids[1:][places], stream.cases[1:][places], depths)
