"""All of the writer's text that is not near the cursor, as one stream."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from foreword.memory.encoder import Reading
from foreword.memory.lexicon import Floats, Ids, Lexicon
from foreword.memory.stream import CASES, NO_CASE, OPENS_LINE, Matches, Stream, find_matches
from foreword_pack.tokens import fold

_TENTATIVE = 2 * OPENS_LINE  # added to a token's case


class Contents(NamedTuple):
    """The archive at one moment. Additions leave it valid; removals do not."""

    stream: Stream
    size: int  # in tokens
    counts: Floats  # for each word of the lexicon
    case_counts: Floats  # the same, with a column for each way of writing
    mixed_forms: Mapping[str, Counter[str]]  # by word

    def matches(self, context: Sequence[int]) -> Matches:
        """What followed a context, less each word that did so only once, and tentatively."""
        followers, cases, depths = find_matches(self.stream, context)
        is_kept = cases < _TENTATIVE
        if is_kept.all():
            return Matches(followers, cases, depths)
        is_kept |= np.bincount(followers).take(followers) > 1
        return Matches(followers[is_kept], cases[is_kept] % _TENTATIVE, depths[is_kept])


class Archive:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._buffer = Stream(np.empty(0, np.int32), np.empty(0, np.uint8))
        self._used = self._vacant = 0
        self._spans: dict[Hashable, list[slice]] = {}
        self._mixed_forms_by_source: dict[Hashable, Counter[str]] = {}
        self._mixed_forms_by_word: dict[str, Counter[str]] = {}
        self._counts = np.zeros(0, np.float32)
        self._case_counts = np.zeros((0, CASES), np.float32)
        self._size = self.additions = self.removals = 0

    def contents(self) -> Contents:
        counts = self.counts().copy()
        return Contents(self._stream, self._size, counts, self._case_counts, self._mixed_forms_by_word)

    @property
    def _stream(self) -> Stream:
        return Stream(self._buffer.ids[: self._used], self._buffer.cases[: self._used])

    def counts(self) -> Floats:
        """How often each word of the lexicon stands here."""
        size = len(self._lexicon)
        if size > len(self._counts):
            room = size + size // 8 - len(self._counts)
            self._counts = np.pad(self._counts, (0, room))
            self._case_counts = np.pad(self._case_counts, ((0, room), (0, 0)))
        return self._counts[:size]

    def extend(self, source: Hashable, reading: Reading) -> None:
        """Add the next part of a source's text. A gap parts it from whatever is added next."""
        stream = Stream.join([reading.taught, Stream.of(self._lexicon.gap, NO_CASE)])
        stream.cases[reading.tentative] += _TENTATIVE
        span = slice(self._used, self._used + len(stream.ids))
        if span.stop > len(self._buffer.ids):
            (ids, cases), room = self._stream, (0, span.stop // 2 + len(stream.ids))
            self._buffer = Stream(np.pad(ids, room), np.pad(cases, room))
        self._buffer.ids[span], self._buffer.cases[span] = stream
        self._used = span.stop
        self._spans.setdefault(source, []).append(span)
        self._count(span, +1)
        self.additions += 1
        if reading.mixed_forms:
            self._mixed_forms_by_source.setdefault(source, Counter()).update(reading.mixed_forms)
            self._count_mixed_forms(reading.mixed_forms, +1)

    def remove(self, source: Hashable) -> None:
        for span in self._spans.pop(source, ()):
            self._count(span, -1)
            self._buffer.ids[span], self._buffer.cases[span] = self._lexicon.gap, NO_CASE
            self._vacant += span.stop - span.start
            self.removals += 1
        self._count_mixed_forms(self._mixed_forms_by_source.pop(source, {}), -1)
        if 2 * self._vacant > self._used:
            self._compact()

    def renumber(self, new_ids: Ids) -> None:
        kept = np.flatnonzero(np.diff(new_ids, prepend=-1))
        self._counts, self._case_counts = self._counts[kept], self._case_counts[kept]
        self._buffer.ids[: self._used] = new_ids[self._stream.ids]
        self.removals += 1

    def _count(self, span: slice, sign: int) -> None:
        ids, cases = self._buffer.ids[span], self._buffer.cases[span] % OPENS_LINE
        np.add.at(self.counts(), ids, np.float32(sign))
        np.add.at(self._case_counts.reshape(-1), ids * CASES + cases, np.float32(sign))
        self._size += sign * int(np.count_nonzero(ids != self._lexicon.gap))
        self._counts[self._lexicon.gap] = 0

    def _count_mixed_forms(self, uses: Mapping[str, int], sign: int) -> None:
        for form, count in uses.items():
            forms = self._mixed_forms_by_word.pop(word := fold(form), Counter())
            forms[form] += sign * count
            if forms := +forms:
                self._mixed_forms_by_word[word] = forms

    def _compact(self) -> None:
        old, length = self._buffer, self._used - self._vacant
        self._buffer = Stream(np.empty(length, np.int32), np.empty(length, np.uint8))
        self._used = self._vacant = 0
        for spans in self._spans.values():
            for index, span in enumerate(spans):
                spans[index] = moved = slice(self._used, self._used + span.stop - span.start)
                self._buffer.ids[moved], self._buffer.cases[moved] = old.ids[span], old.cases[span]
                self._used = moved.stop
