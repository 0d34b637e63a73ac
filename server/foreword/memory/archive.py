"""All of the writer's text that is not near the cursor, as one stream."""

from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from foreword.memory.lexicon import Floats, Ids, Lexicon
from foreword.memory.stream import CASES, NO_CASE, Stream


class Archive:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._buffer = Stream(np.empty(0, np.int32), np.empty(0, np.uint8))
        self._used = 0
        self._spans: dict[Hashable, list[slice]] = {}
        self._counts = np.zeros(0, np.float32)
        self._case_counts = np.zeros((0, CASES), np.int32)
        self.size = 0  # in tokens
        self.revision = 0

    @property
    def stream(self) -> Stream:
        return Stream(self._buffer.ids[: self._used], self._buffer.cases[: self._used])

    def counts(self) -> Floats:
        """How often each word of the lexicon stands here."""
        size = len(self._lexicon)
        if size > len(self._counts):
            room = size + size // 8 - len(self._counts)
            self._counts = np.pad(self._counts, (0, room))
            self._case_counts = np.pad(self._case_counts, ((0, room), (0, 0)))
        return self._counts[:size]

    def case_counts(self) -> NDArray[np.int32]:
        """The same, with a column for each way of writing."""
        size = len(self.counts())
        return self._case_counts[:size]

    def extend(self, source: Hashable, stream: Stream) -> None:
        """Add the next part of a source's text."""
        span = slice(self._used, self._used + len(stream.ids))
        if span.stop > len(self._buffer.ids):
            (ids, cases), room = self.stream, (0, span.stop // 2 + len(stream.ids))
            self._buffer = Stream(np.pad(ids, room), np.pad(cases, room))
        self._buffer.ids[span], self._buffer.cases[span] = stream
        self._used = span.stop
        self._spans.setdefault(source, []).append(span)
        self._count(span, +1)

    def remove(self, source: Hashable) -> None:
        for span in self._spans.pop(source, ()):
            self._count(span, -1)
            self._buffer.ids[span], self._buffer.cases[span] = self._lexicon.gap, NO_CASE
        if self._used > 2 * self.size:
            self._compact()

    def renumber(self, new_ids: Ids) -> None:
        kept = np.flatnonzero(np.diff(new_ids, prepend=-1))
        self._counts, self._case_counts = self._counts[kept], self._case_counts[kept]
        self._buffer.ids[: self._used] = new_ids[self.stream.ids]
        self.revision += 1

    def _count(self, span: slice, sign: int) -> None:
        ids, cases = self._buffer.ids[span], self._buffer.cases[span]
        np.add.at(self.counts(), ids, np.float32(sign))
        np.add.at(self._case_counts.reshape(-1), ids * CASES + cases, np.int32(sign))
        self.size += sign * len(ids)
        self.revision += 1

    def _compact(self) -> None:
        old, self._used = self._buffer, 0
        self._buffer = Stream(np.empty(self.size, np.int32), np.empty(self.size, np.uint8))
        for spans in self._spans.values():
            for index, span in enumerate(spans):
                spans[index] = moved = slice(self._used, self._used + span.stop - span.start)
                self._buffer.ids[moved], self._buffer.cases[moved] = old.ids[span], old.cases[span]
                self._used = moved.stop
