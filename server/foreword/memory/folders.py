"""Keeps the memory in step with the files in the workspace and notes folders."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain, takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from foreword.memory.files import File, describe, read_text
from foreword.memory.memory import Memory
from foreword.memory.walk import walk
from foreword.text.document import split_lines
from foreword.text.prose import slices
from foreword.text.syntax import Syntax
from foreword.worker import Worker

Progress = Callable[[str, int | None], None]  # what is being done, and a percentage or None at the end

# Not every editor reports changes on disk, and none does for a folder outside its workspace.
_RESCAN_AFTER_S = 20
_FILES_WORTH_A_REPORT = 20
_READING = "Reading your files"
_DAY_NS = 86_400 * 10**9


class _Counted(NamedTuple):
    file: File
    words: int


class Folders:
    def __init__(self, memory: Memory, worker: Worker, progress: Progress) -> None:
        self._memory, self._worker, self._progress = memory, worker, progress
        self._roots: Sequence[Path] = ()
        self._budget = 0
        self._listed: set[Path] = set()
        self._counted: dict[Path, _Counted] = {}
        self._open: dict[Path, None] = {}  # the editor's text counts in their place; the latest comes last
        self._is_partial = False
        self._rescan_at = math.inf

    def watch(self, roots: Sequence[Path], budget: int) -> None:
        if (roots, budget) != (self._roots, self._budget):
            self._roots, self._budget = roots, budget
            self._rescan(announce=bool(roots))

    def opened(self, path: Path) -> None:
        self._open[path] = None
        self._forget(path)
        if self._is_partial:  # what is nearest has changed
            self._rescan()

    def closed(self, path: Path) -> None:
        self._open.pop(path, None)
        self.changed([path])

    def changed(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path in self._listed:
                self._worker.submit(path, partial(self._reread, path))
            elif any(path.is_relative_to(root) for root in self._roots):
                self._rescan()

    def poll(self) -> None:
        """Called as the writer types, so that an idle server does nothing."""
        if time.monotonic() > self._rescan_at:
            self._rescan()

    def _rescan(self, *, announce: bool = False) -> None:
        self._rescan_at = math.inf
        self._worker.submit(self, partial(self._scan, announce=announce))

    def _scan(self, *, announce: bool) -> None:
        began = time.monotonic()
        try:
            if announce:
                self._report(0)
            files = self._list()
            self._rescan_at = began + max(_RESCAN_AFTER_S, 100 * (time.monotonic() - began))
            self._count_within_budget(files, announce=announce)
        finally:
            self._progress(_READING, None)

    def _list(self) -> list[File]:
        """Every file, nearest and newest first."""
        with self._worker.turn():
            roots, open_folders = self._roots, [path.parent for path in self._open]
        home = Path.home().resolve()
        walks = [walk(root, deep=not home.is_relative_to(root)) for root in roots]
        # The home folder holds far more than the writer's prose, so only where they write is read.
        broad = [root for root in roots if home.is_relative_to(root)]
        walks += [
            walk(f, deep=False) for f in set(open_folders) if any(_is_visible(f, root) for root in broad)
        ]
        remoteness = partial(_remoteness, here=open_folders[-1:] or roots, now_ns=time.time_ns())
        files: dict[File, float] = {}
        for file in chain.from_iterable(walks):
            if file:
                files[file] = remoteness(file)
            else:
                with self._worker.turn():
                    pass
        with self._worker.turn():
            self._listed, self._is_partial = {file.path for file in files}, bool(broad)
        return sorted(files, key=files.__getitem__)

    def _count_within_budget(self, files: list[File], *, announce: bool) -> None:
        with self._worker.turn():
            gone = self._counted.keys() - self._listed
        self._forget_all(gone)
        words = 0
        announce |= len(files) - len(self._counted) > _FILES_WORTH_A_REPORT and not self._is_partial
        for done, file in enumerate(files):
            if words >= self._budget:
                self._forget_all(rest.path for rest in files[done:])
                self._is_partial = True
                break
            if announce and done % 100 == 0:
                self._report(100 * max(done / len(files), words / self._budget))
            words += self._count(file, self._budget - words)

    def _reread(self, path: Path) -> None:
        if file := describe(path):
            others = sum(
                counted.words for counted in list(self._counted.values()) if counted.file.path != path
            )
            self._count(file, self._budget - others)
        else:
            self._forget_all([path])

    def _count(self, file: File, most_words: int) -> int:
        if file.path in self._open:
            return 0
        if (counted := self._counted.get(file.path)) and counted.file == file:
            return counted.words
        self._forget_all([file.path])
        syntax = Syntax.of_file(file.path)
        assert syntax
        words = 0
        for prose in slices(split_lines(read_text(file.path)), syntax):
            with self._worker.turn():
                if file.path in self._open:
                    return 0
                if words >= most_words:
                    return words
                words += self._memory.learn(file.path, prose)
                self._counted[file.path] = _Counted(file._replace(size=-1), words)  # unfinished as yet
        with self._worker.turn():
            if file.path not in self._open:
                self._counted[file.path] = _Counted(file, words)
        return words

    def _forget_all(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path in self._counted:
                with self._worker.turn():
                    self._forget(path)

    def _forget(self, path: Path) -> None:
        self._memory.forget(path)
        self._counted.pop(path, None)

    def _report(self, percentage: float) -> None:
        with self._worker.turn():
            self._progress(_READING, int(percentage))


def _is_visible(folder: Path, root: Path) -> bool:
    return folder.is_relative_to(root) and not any(part[0] == "." for part in folder.relative_to(root).parts)


def _remoteness(file: File, here: Sequence[Path], now_ns: int) -> float:
    """A step through the folder tree weighs as much as being four times as old."""
    age_in_days = max(0, now_ns - file.modified_ns) / _DAY_NS
    return min(_steps(file.path.parts[:-1], folder.parts) for folder in here) + math.log(1 + age_in_days, 4)


def _steps(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    shared = sum(takewhile(bool, map(eq, one, other)))
    return len(one) + len(other) - 2 * shared
