"""From prose to the tokens that it teaches."""

import struct
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.memory.kinds import START, kind_of
from foreword.memory.lessons import Lessons, lessons_of
from foreword.memory.lexicon import Lexicon
from foreword.memory.stream import CAPITAL, FORCED, LOWER, MIXED, NO_CASE, PARAGRAPH, UPPER, Stream
from foreword_pack.forced_capitals import free_choices, traits_of
from foreword_pack.pieces import PieceCache
from foreword_pack.tokens import BREAK, fold, is_word, piece_tokens

_MOST_PIECES = 100_000
_TOKEN = np.dtype([("id", "i4"), ("mixed_form", "i4"), ("traits", "i2"), ("case", "u1"), ("kind", "u1")])
_pack_token = struct.Struct("=iihBB").pack


class Reading(NamedTuple):
    written: Stream
    taught: Stream  # the same, with a gap wherever the text has not earned its place
    tentative: NDArray[np.intp]  # the places in that of tokens that need a second witness to follow
    mixed_forms: Counter[str]  # the uses that it teaches of forms such as "GitHub"


class Encoder:
    def __init__(self, lexicon: Lexicon, abbreviations: Container[str]) -> None:
        self._lexicon, self._abbreviations = lexicon, abbreviations
        self._pieces = PieceCache(self._pack_piece, _MOST_PIECES)
        self._mixed_forms: list[str] = []

    def forget(self) -> None:
        self._pieces.clear()
        self._mixed_forms.clear()

    def read(self, prose: str, *, is_near: bool) -> Reading:
        if len(self._mixed_forms) > _MOST_PIECES:
            self.forget()
        tokens = np.frombuffer(self._pieces.read(prose), _TOKEN)
        is_start = tokens["kind"] == START
        is_kept = np.ones(len(tokens), bool)
        is_kept[:-1] = ~(is_start[:-1] & is_start[1:])  # of several in a row, the last one stays
        ids, cases, kinds = (tokens[field][is_kept] for field in ("id", "case", "kind"))
        written = Stream(ids, cases)
        if not len(ids):
            return Reading(written, written, np.zeros(0, np.intp), Counter())
        cases[((cases == CAPITAL) | (cases == UPPER)) & ~free_choices(tokens["traits"][is_kept])] += FORCED
        lessons = lessons_of(kinds, is_near=is_near)
        mixed = tokens["mixed_form"][is_kept][(cases == MIXED) & lessons.counts].tolist()
        return Reading(
            written, *self._taught(written, lessons), Counter(self._mixed_forms[at] for at in mixed)
        )

    def _taught(self, written: Stream, lessons: Lessons) -> tuple[Stream, NDArray[np.intp]]:
        counts, follows, is_tentative = lessons
        is_cut = ~(follows & counts)
        if not is_cut.any():
            return written, is_tentative.nonzero()[0]
        is_cut[1:] &= counts[:-1]  # one gap stands for any number of tokens that are left out
        ends = (is_cut.astype(np.intp) + counts).cumsum()
        taught = Stream(np.full(ends[-1], self._lexicon.gap, np.int32), np.full(ends[-1], NO_CASE, np.uint8))
        places = ends[counts] - 1
        taught.ids[places], taught.cases[places] = written.ids[counts], written.cases[counts]
        return taught, places[is_tentative[counts]]

    def _pack_piece(self, piece: str) -> bytes:
        packed = b""
        for token in piece_tokens(piece, self._abbreviations):
            case = PARAGRAPH if BREAK in piece and not is_word(token) else _case_of(token)
            word_id, kind = self._lexicon.intern(fold(token)), kind_of(token, self._lexicon)
            packed += _pack_token(word_id, len(self._mixed_forms), traits_of(token), case, kind)
            if case == MIXED:
                self._mixed_forms.append(token)
        return packed


def _case_of(token: str) -> int:
    if not is_word(token):
        return NO_CASE
    word = fold(token)
    return {word.upper(): UPPER, word.capitalize(): CAPITAL, word: LOWER}.get(token, MIXED)
