"""What the engine may ask about the writer's text."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from foreword.memory.archive import Archive
from foreword.memory.lexicon import Lexicon
from foreword.memory.stream import NO_CASE, PARAGRAPH, Encoder, Stream
from foreword.text.cursor import Cursor

_SPARE_WORDS = 5000


class Passage(NamedTuple):
    """The prose near the cursor. The word being typed is a gap in it, so it never suggests itself."""

    stream: Stream
    cursor: int  # the index of that gap
    curls_apostrophes: bool


class _Lines(NamedTuple):
    prose: list[str]
    stream: Stream
    curly_lead: int


class Memory:
    def __init__(self, known_words: Sequence[str]) -> None:
        self.lexicon = Lexicon(known_words)
        self.archive = Archive(self.lexicon)
        self._encoder = Encoder(self.lexicon)
        self._start = Stream(np.array([self.lexicon.boundary], np.int32), np.array([PARAGRAPH], np.uint8))
        self._gap = Stream(np.array([self.lexicon.gap], np.int32), np.array([NO_CASE], np.uint8))
        self._above = self._below = self._read([])
        self._crowded_at = len(self.lexicon) + _SPARE_WORDS

    def learn(self, source: Hashable, prose: str) -> int:
        """Add the next part of a source's prose to the archive. Returns how many words it held."""
        stream = self._encoder.encode(prose)
        self.archive.extend(source, stream)
        return int(np.count_nonzero(stream.cases < NO_CASE))

    def forget(self, source: Hashable) -> None:
        self.archive.remove(source)

    def passage(self, cursor: Cursor) -> Passage:
        if len(self.lexicon) > self._crowded_at:
            self._drop_unused_words()
        if cursor.above != self._above.prose:
            self._above = self._read(cursor.above)
        if cursor.below != self._below.prose:
            self._below = self._read(cursor.below)
        head = [self._start, self._above.stream, self._encoder.encode(cursor.before)]
        tail = [
            self._gap,
            *([self._encoder.encode(cursor.after)] if cursor.after else []),
            self._below.stream,
        ]
        curly_lead = (
            self._above.curly_lead + self._below.curly_lead + _curly_lead(cursor.before + cursor.after)
        )
        return Passage(Stream.join(head + tail), sum(len(part.ids) for part in head), curly_lead > 0)

    def _read(self, lines: list[str]) -> _Lines:
        prose = "\n".join(lines)
        return _Lines(lines, self._encoder.encode(prose), _curly_lead(prose))

    def _drop_unused_words(self) -> None:
        in_use = self.archive.counts() > 0
        unused = len(in_use) - self.lexicon.known - np.count_nonzero(in_use[self.lexicon.known :])
        if unused > _SPARE_WORDS // 2:
            self.archive.renumber(self.lexicon.keep(in_use))
            self._encoder.forget()
            self._above, self._below = self._read(self._above.prose), self._read(self._below.prose)
        self._crowded_at = len(self.lexicon) + max(_SPARE_WORDS, len(self.lexicon) // 4)


def _curly_lead(prose: str) -> int:
    """By how many the curly apostrophes outnumber the straight ones. Quotes break a tie."""
    return 4 * (prose.count("’") - prose.count("'")) + ("“" in prose) - ('"' in prose)
