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
OPENS_LINE = 16  # added in what a text teaches, after a line break that the writer meant


class Stream(NamedTuple):
    ids: Ids
    cases: NDArray[np.uint8]

    @staticmethod
    def of(token: int, case: int) -> "Stream":
        return Stream(np.array([token], np.int32), np.array([case], np.uint8))

    @staticmethod
    def join(streams: Sequence["Stream"]) -> "Stream":
        return Stream(*map(np.concatenate, zip(*streams, strict=True)))

    def first(self, count: int) -> "Stream":
        return Stream(self.ids[:count], self.cases[:count])

    def last(self, count: int) -> "Stream":
        return Stream(self.ids[-count:], self.cases[-count:])


class Matches(NamedTuple):
    """Each token that followed a context's last token, with how many of the context's tokens matched."""

    followers: Ids
    cases: NDArray[np.uint8]
    depths: NDArray[np.intp]

    def within_a_line(self, boundary: int) -> "Matches":
        """What began a new line does not follow a space. The writer stopped there."""
        return self._replace(followers=np.where(self.cases >= OPENS_LINE, boundary, self.followers))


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


class Leaders(NamedTuple):
    """Each token that stood just before the first of one or two tokens."""

    words: Ids
    befores: Ids  # the token before each
    lead_to_both: NDArray[np.bool_]


def find_leaders(stream: Stream, tokens: Sequence[int]) -> Leaders:
    ids = stream.ids
    places = (ids[1 : len(ids) + 1 - len(tokens)] == tokens[0]).nonzero()[0]
    return Leaders(ids[places], ids[np.maximum(places - 1, 0)], ids[places + len(tokens)] == tokens[-1])
