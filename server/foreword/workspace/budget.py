"""Which files get how much of the word budget. It reads them on the indexer's thread."""

import math
import time
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from itertools import chain, islice, pairwise, takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from foreword.memory.junk import is_boilerplate, without_machine_lines
from foreword.text.document import split_lines
from foreword.text.prose import slices
from foreword.text.syntax import Syntax
from foreword.workspace.files.reading import File, read_text
from foreword_pack.tokens import BREAK

_FAIR_SHARE = 0.05  # of the budget, for one file, until every other has had its own
_SHARE_OF_A_LATEST_FILE, _BYTES_A_WORD = 0.25, 5  # if that holds it whole: a journal grows at its end
_MOST_CHARACTERS_A_WORD = 50  # junk costs a little too, or there would be no end to reading it
_LATEST_FILES = 3  # which come first wherever they are
_AGE_OF_A_STEP = 4  # a step through the folder tree weighs as much as being so many times as old
_FILES_AT_A_TIME = 200
_DAY_NS = 86_400 * 10**9


class Holding(NamedTuple):
    """How much of a file is in the memory."""

    file: File
    totals: tuple[int, ...] = ()  # of words, at the end of each slice
    is_whole: bool = False

    @property
    def words(self) -> int:
        return self.totals[-1] if self.totals else 0

    def cut_after(self, words: int) -> "Holding":
        """Just the slices that it takes to hold so many words."""
        count = next((count for count, total in enumerate((0, *self.totals)) if total >= words), None)
        return self if count in (None, len(self.totals)) else Holding(self.file, self.totals[:count])


class Step(NamedTuple):
    holding: Holding  # as it is from now on
    prose: str | None = None  # of its last slice, if that is new


Steps = Iterator[Step | float]  # a number says how much of the work is done


def fill(files: Sequence[File], here: Sequence[Path], held: dict[Path, Holding], budget: int) -> Steps:
    """From what is held to what should be: the files nearest to `here` and the newest, as far as they fit."""
    share, room = max(1, int(_FAIR_SHARE * budget)), budget
    kept: dict[Path, Holding] = {}
    for file in (yield from _by_preference(files, here)):
        if room <= 0:
            break
        if len(kept) % _FILES_AT_A_TIME == 0:
            yield max(len(kept) / len(files), 1 - room / budget)
        is_favoured = (
            len(kept) < _LATEST_FILES and file.size < _SHARE_OF_A_LATEST_FILE * budget * _BYTES_A_WORD
        )
        kept[file.path] = yield from _hold(file, max(share, file.size) if is_favoured else share, held)
        room -= kept[file.path].words
    for path, part in kept.items():
        if room > 0 and not part.is_whole:
            kept[path] = yield from _hold(part.file, part.words + room, held)
            room -= kept[path].words - part.words
    for path, holding in held.items():
        if (wanted := kept.get(path) or Holding(holding.file)) != holding:
            yield Step(wanted)


def read(holding: Holding) -> Iterator[Step]:
    """A step for each further slice of a file."""
    file, totals, _ = holding
    syntax = Syntax.of_file(file.path)
    assert syntax
    text = read_text(file.path)
    parts = () if is_boilerplate(text) else islice(slices(split_lines(text), syntax), len(totals), None)
    for part, following in pairwise(chain(parts, [None])):
        assert part is not None
        prose = without_machine_lines(part)
        words = max(len(prose.split()) - prose.count(BREAK), len(part) // _MOST_CHARACTERS_A_WORD)
        totals = (*totals, words + (totals[-1] if totals else 0))
        yield Step(Holding(file, totals, is_whole=following is None), prose)
        if following is None:
            return
    yield Step(Holding(file, totals, is_whole=True))


def _hold(file: File, words: int, held: dict[Path, Holding]) -> Generator[Step, None, Holding]:
    holding = held.get(file.path)
    if not holding or holding.file != file:
        holding = Holding(file)
    if not holding.is_whole and holding.words < words:
        for step in read(holding):
            yield step
            holding = held[file.path] = step.holding
            if holding.words >= words:
                break
    return holding.cut_after(words)


def _by_preference(files: Sequence[File], here: Sequence[Path]) -> Generator[float, None, list[File]]:
    @cache
    def distance(folder: tuple[str, ...]) -> int:
        return min(_steps_between(folder, other.parts) for other in here)

    now_ns = time.time_ns()
    times = sorted(file.modified_ns for file in files if file.modified_ns <= now_ns)
    latest_ns = times[-_LATEST_FILES] if len(times) > _LATEST_FILES else math.inf
    order: dict[File, tuple[float, int, str]] = {}
    for count, file in enumerate(files):
        if count % _FILES_AT_A_TIME == 0:
            yield 0.0
        age = math.log(1 + max(0, now_ns - file.modified_ns) / _DAY_NS, _AGE_OF_A_STEP)
        remoteness = 0 if latest_ns <= file.modified_ns <= now_ns else distance(file.path.parts[:-1]) + age
        order[file] = remoteness, -file.modified_ns, str(file.path)
    return [file for file, _ in sorted(order.items(), key=lambda entry: entry[1])]


def _steps_between(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    shared = sum(takewhile(bool, map(eq, one, other)))
    return len(one) + len(other) - 2 * shared
