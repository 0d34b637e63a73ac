"""From prose to the tokens that it teaches."""

import re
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
from foreword_pack.tokens import BREAK, MENTION, fold, is_word, piece_tokens

_MOST_PIECES = 100_000
_MOST_USES_OF_A_NAME = 3  # code repeats its keywords far more often than prose needs them
_MENTIONS = re.compile(rf"{MENTION}(\S*)")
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

    def read(self, prose: str, *, is_near: bool, with_names: bool = False) -> Reading:
        if len(self._mixed_forms) > _MOST_PIECES:
            self.forget()
        if MENTION not in prose:
            return self._read_prose(prose, is_near)
        reading = self._read_prose(_MENTIONS.sub("", prose), is_near)
        if not (is_near or with_names):
            return reading
        # Far from the cursor, a word that is used once is withheld as a possible secret.
        return self._with_names(reading, _MENTIONS.findall(prose) * (1 if is_near else 2))

    def _with_names(self, reading: Reading, names: list[str]) -> Reading:
        """Each name stands between two gaps, so that nothing is learned to follow anything."""
        uses = (f"{name} " * min(count, _MOST_USES_OF_A_NAME) for name, count in Counter(names).items())
        tokens = np.frombuffer(self._pieces.read("".join(uses)), _TOKEN)
        size = 2 * len(tokens) + 1
        apart = Stream(np.full(size, self._lexicon.gap, np.int32), np.full(size, NO_CASE, np.uint8))
        apart.ids[1::2], apart.cases[1::2] = tokens["id"], tokens["case"]
        reading.mixed_forms.update(
            self._mixed_forms[at] for at in tokens["mixed_form"][tokens["case"] == MIXED]
        )
        return reading._replace(
            taught=Stream.join([apart, reading.taught]), tentative=reading.tentative + size
        )

    def _read_prose(self, prose: str, is_near: bool) -> Reading:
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
