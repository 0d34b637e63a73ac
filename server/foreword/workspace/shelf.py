"""Holds as much of the listed files in the memory as the word budget allows."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from foreword.memory.junk import is_licence
from foreword.memory.memory import Memory
from foreword.text.document import split_lines
from foreword.text.prose import slices
from foreword.text.syntax import Syntax
from foreword.workspace.files.reading import File, read_text

Turn = Callable[[], AbstractContextManager[None]]

_FAIR_SHARE = 0.05  # of the budget, for one file, until every other has had its own
_MOST_CHARACTERS_A_WORD = 50  # junk costs a little too, or there would be no end to reading it


@dataclass
class _Held:
    file: File
    totals: list[int] = field(default_factory=list)  # of words, at the end of each slice
    is_whole: bool = False

    @property
    def words(self) -> int:
        return self.totals[-1] if self.totals else 0


class Shelf:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._held: dict[Path, _Held] = {}

    @property
    def words(self) -> int:
        return sum(held.words for held in self._held.values())

    def fill(
        self,
        files: Sequence[File],
        budget: int,
        is_current: Callable[[File], bool],
        turn: Turn,
        report: Callable[[float], None],
    ) -> int:
        """Hold the files in their order of preference. Returns how many did not fit, or not whole."""
        share, room = max(1, int(_FAIR_SHARE * budget)), budget
        taken: dict[File, int] = {}
        for file in files:
            if room <= 0:
                break
            report(max(len(taken) / len(files), 1 - room / budget))
            taken[file] = self._extend(file, share, is_current, turn)
            room -= taken[file]
        for file, words in taken.items():
            if words >= share:
                taken[file] = self._extend(file, words + max(room, 0), is_current, turn)
                room -= taken[file] - words
        with turn():
            kept = {file.path: words for file, words in taken.items()}
            surplus = [path for path, held in self._held.items() if held.words > kept.get(path, -1)]
        for path in surplus:
            with turn():
                self._trim(path, kept.get(path, 0))
        return sum(not (held := self._held.get(file.path)) or not held.is_whole for file in files)

    def put(self, file: File) -> None:
        """Hold a small file whole, at once. The next `fill` settles the budget."""
        self._extend(file, file.size + 1, lambda _: True, nullcontext)

    def drop(self, path: Path) -> None:
        self._trim(path, 0)

    def _extend(self, file: File, wanted: int, is_current: Callable[[File], bool], turn: Turn) -> int:
        """Hold at least so many of a file's words, if it has them. Returns how many that takes."""
        held = self._held.get(file.path)
        if not held or held.file != file:
            with turn():
                if not is_current(file):
                    return 0
                self.drop(file.path)
                held = self._held[file.path] = _Held(file)
        if not held.is_whole and held.words < wanted:
            self._read(held, wanted, turn)
        return next((total for total in held.totals if total >= wanted), held.words)

    def _read(self, held: _Held, wanted: int, turn: Turn) -> None:
        path = held.file.path
        syntax = Syntax.of_file(path)
        assert syntax
        for prose in islice(slices(split_lines(read_text(path)), syntax), len(held.totals), None):
            if not held.totals and is_licence(prose):
                break
            with turn():
                if self._held.get(path) is not held or held.words >= wanted:
                    return
                words = self._memory.learn((path, len(held.totals)), prose)
                held.totals.append(held.words + max(words, len(prose) // _MOST_CHARACTERS_A_WORD))
        held.is_whole = True

    def _trim(self, path: Path, words: int) -> None:
        if held := self._held.get(path):
            while held.totals and (held.words > words or not words):
                held.totals.pop()
                held.is_whole = False
                self._memory.forget((path, len(held.totals)))
            if not words:
                del self._held[path]
