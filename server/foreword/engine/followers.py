"""The writer's own n-grams: each word's uses after the last 1, 2, ... tokens of a context."""

import numpy as np

from foreword.engine.context import LONGEST_CONTEXT
from foreword.engine.sources import Columns, Evidence
from foreword.engine.tally import Tally
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.stream import CASES, OPENS_LINE, Matches

_DOCUMENT_OVER_ARCHIVE = 2  # how many uses elsewhere one use in this document is worth
_DOUBT = 4.0  # uses of a context that are credited to unseen words, for each word that was seen

_DEPTHS = range(1, LONGEST_CONTEXT + 1)
AFTER = [f"{source}_after_{depth}" for source in ("document", "archive") for depth in _DEPTHS]
SUMMARY = [*(f"all_{name}" for name in AFTER), *(f"variety_after_{depth}" for depth in _DEPTHS)]
# From counts by the exact depth of a match to counts by its least depth, for the two sources side by side.
_AT_LEAST = np.kron(np.eye(2), np.tri(LONGEST_CONTEXT)).astype(np.float32)
_POOL = np.kron([[_DOCUMENT_OVER_ARCHIVE], [1]], np.eye(LONGEST_CONTEXT)).astype(np.float32)


class Followers:
    def __init__(self, document: Matches, archive: Matches, size: int, gap: int) -> None:
        self._tally = tally = Tally(np.concatenate([document.followers, archive.followers]), size)
        columns = np.concatenate([document.depths - 1, archive.depths + (LONGEST_CONTEXT - 1)])
        self._uses = tally.count_by(columns, len(AFTER)) @ _AT_LEAST
        self._uses[tally.row_of[gap]] = 0
        self._pooled = self._uses @ _POOL
        is_seen = self._pooled > 0
        self._totals, self._varieties = self._uses.sum(axis=0), is_seen.sum(axis=0)
        self._depths: Ids = is_seen.sum(axis=1)
        self._cases = tally.count_by(np.concatenate([document.cases, archive.cases]) % OPENS_LINE, CASES)

    def interpolate(self, blend: Floats) -> Evidence:
        """Witten-Bell: from the longest match down, each takes its part, and the blend keeps what is left."""
        left, by_depth = 1.0, np.zeros(LONGEST_CONTEXT, np.float32)
        totals, varieties = (self._totals @ _POOL).tolist(), self._varieties.tolist()
        for depth in reversed(range(LONGEST_CONTEXT)):
            if totals[depth]:
                by_depth[depth] = weight = left / (totals[depth] + _DOUBT * varieties[depth])
                left -= weight * totals[depth]
        if left < 1:
            blend *= left
            blend[self._tally.words] += self._pooled[1:] @ by_depth
        summary = np.log1p(np.concatenate([self._totals, self._varieties])).tolist()
        return Evidence(self._about_words, dict(zip(SUMMARY, summary, strict=True)))

    def repeated(self) -> Ids:
        """The tokens that have followed the context's last token more than once."""
        return self._tally.words[self._tally.sum()[1:] > 1]

    def depths(self, ids: Ids) -> Ids:
        """How many of the context's tokens each word has followed."""
        return self._depths.take(self._tally.row_of.take(ids))

    def cases(self, ids: Ids) -> Floats:
        """A count for each way in which a word was written after the context's last token."""
        return self._of(self._cases, ids)

    def _about_words(self, ids: Ids) -> Columns:
        return dict(zip(AFTER, self._of(self._uses, ids).T, strict=True))

    def _of(self, table: Floats, ids: Ids) -> Floats:
        return table.take(self._tally.row_of.take(ids), axis=0)
