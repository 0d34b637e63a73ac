import math

import numpy as np

from foreword.engine.context import Context
from foreword.engine.sources import OWN_UNIGRAMS, UNWRITTEN_TOKENS, Columns, Evidence
from foreword.engine.usage import Usage
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.stream import find_matches

_HALF_LIVES = (20, 150, 1000)  # in tokens: how far away a use of a word counts half
_COLUMNS = ("document", *(f"document_within_{tokens}" for tokens in _HALF_LIVES), "document_last_use")


class DocumentSource:
    """The prose near the cursor, in which the nearest words count most."""

    def __init__(self, usage: Usage, share: float) -> None:
        tally, cursor = usage.tally, usage.passage.cursor
        distances = np.abs(np.arange(-cursor, len(tally.rows) - cursor, dtype=np.float64))
        uses = np.zeros((len(_COLUMNS), tally.size), np.float32)
        uses[0] = usage.counts_by_row
        for column, half_life in enumerate(_HALF_LIVES, 1):
            uses[column] = tally.sum(1 / (1 + np.square(distances / half_life)))
        uses[-1, tally.rows[:cursor]] = 1 / distances[:cursor]
        uses[:, tally.rows[cursor]] = 0  # the gap
        recent = uses[len(_HALF_LIVES), 1:]
        self._proposals = recent * (OWN_UNIGRAMS * share / (recent.sum() + UNWRITTEN_TOKENS))
        self._stream, self._tally, self._uses = usage.passage.stream, tally, uses
        self._summary = {"document_size": math.log1p(len(tally.rows)), "document_share": share}

    def consult(self, context: Context, blend: Floats) -> Evidence:
        blend[self._tally.words] += self._proposals
        return Evidence(self._about_words, self._summary, find_matches(self._stream, context.tokens))

    def _about_words(self, ids: Ids) -> Columns:
        return dict(zip(_COLUMNS, self._uses.take(self._tally.row_of.take(ids), axis=1), strict=True))
