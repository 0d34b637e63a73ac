"""Any number of packs as one model over one vocabulary."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.memory.lexicon import Floats, Ids
from foreword_pack.reader import Pack, PackError
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN


class DamagedPack(PackError):
    """A row is checked when it is first read, so damage can come to light at any key."""

    def __init__(self, pack: Pack, error: PackError) -> None:
        super().__init__(str(error))
        self.pack = pack


class _Member(NamedTuple):
    pack: Pack
    ids: Ids | slice  # where its words stand in the whole vocabulary
    own_ids: Ids  # the reverse, with its id for UNKNOWN where it lacks a word
    unknown: int


class Packs:
    def __init__(self, packs: Sequence[Pack]) -> None:
        first, *others = [pack.words for pack in packs] or [[BOUNDARY, NUMBER, UNKNOWN]]
        self.words = (
            list(dict.fromkeys(word for words in (first, *others) for word in words)) if others else first
        )
        self._members = [self._member(pack) for pack in packs]
        self.frequencies = self._spread([pack.frequencies for pack in packs])  # a row for each pack
        self.unigrams = self._spread([pack.unigram for pack in packs])
        # Where packs differ about a word, the one that uses it most is believed.
        self._authority = self.frequencies.argmax(axis=0) if others else np.zeros(len(self.words), np.intp)
        shares = self._spread([pack.capital_shares for pack in packs])
        self.capital_shares = shares[self._authority, np.arange(len(self.words))]

    def weights(self, shares: Floats) -> Floats:
        """From each pack's share of the latest words. Packs of one language blend; of two, one wins."""
        if len(self._members) < 2:
            return shares
        languages = [member.pack.info.language.partition("-")[0].lower() for member in self._members]
        leader = languages[shares.argmax()]
        is_rival = [bool(language and leader) and language != leader for language in languages]
        weights: Floats = np.square(shares) * np.where(is_rival, np.float32(1e-3), np.float32(1))
        weights /= weights.sum()
        return weights

    def predict(self, context: Sequence[int], weights: Floats, size: int) -> tuple[Floats, NDArray[np.int8]]:
        """Each word's probability, and how many of the context's tokens some pack has seen it after."""
        probabilities, depths = np.zeros(size, np.float32), np.zeros(size, np.int8)
        for (pack, ids, own_ids, unknown), weight in zip(self._members, weights.tolist(), strict=False):
            try:
                rows = pack.rows(
                    [own_ids.item(token) if token < len(own_ids) else unknown for token in context]
                )
            except PackError as error:
                raise DamagedPack(pack, error) from error
            if len(self._members) == 1:
                probabilities[ids] = pack.distribution(rows)
            else:
                probabilities[ids] += weight * pack.distribution(rows)
            for depth, row in enumerate(rows, 1):
                if row:
                    depths[row.ids if isinstance(ids, slice) else ids[row.ids]] = depth
        return probabilities, depths

    def form(self, previous: int, word: int) -> tuple[str, bool]:
        """A known word's usual written form, and whether it is special to the word before."""
        pack, _, own_ids, unknown = self._members[self._authority.item(word)]
        own = own_ids.item(word)
        form = pack.form_after(own_ids.item(previous) if previous < len(own_ids) else unknown, own)
        return form, form != pack.forms[own]

    def _member(self, pack: Pack) -> _Member:
        unknown = pack.words.index(UNKNOWN)
        if pack.words is self.words:
            return _Member(pack, slice(len(self.words)), np.arange(len(self.words), dtype=np.int32), unknown)
        places = dict(zip(self.words, range(len(self.words)), strict=True))
        ids = np.array([places[word] for word in pack.words], np.int32)
        own_ids = np.full(len(self.words), unknown, np.int32)
        own_ids[ids] = np.arange(len(ids))
        return _Member(pack, ids, own_ids, unknown)

    def _spread(self, values: Sequence[Floats]) -> Floats:
        table = np.zeros((max(1, len(values)), len(self.words)), np.float32)
        for row, member, own_values in zip(table, self._members, values, strict=False):
            row[member.ids] = own_values
        return table
