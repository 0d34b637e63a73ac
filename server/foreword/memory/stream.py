"""Prose as arrays of word ids, and the search for what followed a context in them.

No n-gram is ever stored: one vectorised pass finds every order's counts at once. So a word of the
writer's costs five bytes, and forgetting a text is overwriting it.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.memory.lexicon import Ids, Lexicon
from foreword_pack.tokens import BREAK, fold, is_word, piece_tokens

# How a token was written.
LOWER, CAPITAL, UPPER, MIXED = range(4)
FORCED = 4  # added where a sentence's start, a title or shouting may explain the capitals
NO_CASE = 8  # punctuation and the like
PARAGRAPH = 9  # a boundary that starts a block
CASES = 10
_CASE_BITS = 4
_MOST_PIECES = 100_000


class Stream(NamedTuple):
    ids: Ids
    cases: NDArray[np.uint8]

    @staticmethod
    def join(streams: Sequence["Stream"]) -> "Stream":
        return Stream(*map(np.concatenate, zip(*streams, strict=True)))


class Matches(NamedTuple):
    """Each token that followed a context's last token, with how many of the context's tokens matched."""

    followers: Ids
    cases: NDArray[np.uint8]
    depths: NDArray[np.intp]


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


class Encoder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._pieces: dict[str, bytes] = {}

    def forget(self) -> None:
        self._pieces.clear()

    def encode(self, prose: str) -> Stream:
        if len(self._pieces) > _MOST_PIECES:
            self.forget()
        known = self._pieces.get
        codes = np.frombuffer(b"".join([known(p) or self._encode_piece(p) for p in prose.split()]), np.int32)
        ids, cases = codes >> _CASE_BITS, (codes & (2**_CASE_BITS - 1)).astype(np.uint8)
        is_boundary = ids == self._lexicon.boundary
        cases[_is_forced(cases, is_boundary)] += FORCED
        is_boundary[:-1] &= is_boundary[1:]  # of several in a row, the last one stays
        is_boundary[-1:] = False
        return Stream(ids[~is_boundary], cases[~is_boundary])

    def _encode_piece(self, piece: str) -> bytes:
        codes = array("i")
        for token in piece_tokens(piece):
            word, case = fold(token), PARAGRAPH if BREAK in piece and not is_word(token) else _case_of(token)
            if case == MIXED:
                self._lexicon.mixed_forms[word] = token
            codes.append(self._lexicon.intern(word) << _CASE_BITS | case)
        self._pieces[piece] = encoded = codes.tobytes()
        return encoded


def _case_of(token: str) -> int:
    if not is_word(token):
        return NO_CASE
    word = fold(token)
    return {word.upper(): UPPER, word.capitalize(): CAPITAL, word: LOWER}.get(token, MIXED)


def _is_forced(cases: NDArray[np.uint8], is_boundary: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Capitals that follow anything but a word, or stand in a sentence with more capitals than not."""
    is_capital = (cases == CAPITAL) | (cases == UPPER)
    follows_word = np.zeros(len(cases), bool)
    follows_word[1:] = cases[:-1] < NO_CASE
    sentences = is_boundary.cumsum()
    excess = np.bincount(sentences, 1.0 * (is_capital & follows_word) - (cases == LOWER))
    forced: NDArray[np.bool_] = is_capital & ((excess[sentences] > 0) | (~follows_word & (cases == CAPITAL)))
    return forced
