"""Keeps the memory in step with the files in the workspace and notes folders."""

import math
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, takewhile
from operator import eq
from pathlib import Path

from foreword.memory.memory import Memory
from foreword.workspace.files.reading import File, describe
from foreword.workspace.files.walk import reaches, walk
from foreword.workspace.shelf import Shelf
from foreword.workspace.worker import Worker

Progress = Callable[[str, int | None], None]  # what is being done, and a percentage or None at the end

# Not every editor reports changes on disk, and none does for a folder outside its workspace.
_RESCAN_AFTER_S = 20
_FILES_WORTH_A_REPORT = 20
_READ_AT_ONCE, _SMALLEST_READ = 50_000, 5000  # bytes; more are left to the background
_READING = "Reading your files"
_DAY_NS = 86_400 * 10**9
_LATEST_FILES = 3


class Folders:
    def __init__(self, memory: Memory, worker: Worker, progress: Progress) -> None:
        self.shelf, self._worker, self._progress = Shelf(memory), worker, progress
        self._roots: Sequence[Path] = ()
        self._budget = 0
        self._listed: dict[Path, File] = {}
        self._open: dict[Path, None] = {}  # the editor's text counts in their place; the latest comes last
        self._rescan_at = math.inf
        self._is_at_work = self._must_list = self._must_fill = False
        self._percentage: int | None = None  # None while the work is not worth a report
        self.left_out = 0  # files for which the budget has no room, or not enough

    def watch(self, roots: Sequence[Path], budget: int) -> None:
        if (roots, budget) != (self._roots, self._budget):
            self._roots, self._budget = roots, budget
            self._percentage = -1 if roots else None
            self._catch_up(relist=True)

    def opened(self, path: Path) -> None:
        self._open[path] = None
        self.shelf.drop(path)
        if self.left_out or self._broad_roots():  # what is nearest has changed
            self._catch_up(relist=bool(self._broad_roots()))

    def closed(self, path: Path) -> None:
        self._open.pop(path, None)
        self.changed([path])

    def changed(self, paths: Iterable[Path]) -> None:
        """A file's old text is gone before the next reply, and a small one's new text is there."""
        allowance = _READ_AT_ONCE
        for path in paths:
            was_listed = self._listed.pop(path, None)
            self.shelf.drop(path)
            file = describe(path)
            if file and (was_listed or (allowance > 0 and self._is_reached(path))):
                self._listed[path] = file
                if path in self._open:
                    continue
                allowance -= max(file.size, _SMALLEST_READ)
                if allowance >= 0 and self._budget:
                    self.shelf.put(file)
            if any(path.is_relative_to(root) for root in self._roots):
                self._catch_up(relist=not was_listed and path not in self._listed)

    def poll(self) -> None:
        """Called as the writer types, so that an idle server does nothing."""
        if time.monotonic() > self._rescan_at:
            self._catch_up(relist=True)

    def _catch_up(self, *, relist: bool) -> None:
        """Work under way is never thrown away: one more round follows it, for any number of changes."""
        self._must_fill = True
        if relist:
            self._must_list, self._rescan_at = True, math.inf
        if not self._is_at_work:
            self._is_at_work = True
            self._worker.submit(object(), self._work)

    def _work(self) -> None:
        try:
            self._report(0)
            while True:
                with self._worker.turn():
                    must_list, self._is_at_work = self._must_list, self._must_fill
                    self._must_list = self._must_fill = False
                    if not self._is_at_work:
                        self._percentage = None
                        return
                if must_list:
                    self._list()
                self._fill()
        except BaseException:
            self._is_at_work = False
            raise
        finally:
            self._progress(_READING, None)

    def _list(self) -> None:
        began = time.monotonic()
        with self._worker.turn():
            roots, broad, open_folders = (
                self._roots,
                self._broad_roots(),
                {path.parent for path in self._open},
            )
            before = dict(self._listed)
        walks = [walk(root, deep=root not in broad) for root in roots]
        walks += [walk(f, deep=False) for f in open_folders if any(_is_visible(f, root) for root in broad)]
        found: dict[Path, File] = {}
        for file in chain.from_iterable(walks):
            if file:
                found[file.path] = file
            else:
                with self._worker.turn():
                    pass
        with self._worker.turn():
            if before != self._listed:  # a file changed, perhaps after the walk had passed it
                self._catch_up(relist=True)
            if len(found) - len(self._listed) > _FILES_WORTH_A_REPORT and self._percentage is None:
                self._percentage = -1
            self._listed = found
            self._rescan_at = began + max(_RESCAN_AFTER_S, 100 * (time.monotonic() - began))

    def _fill(self) -> None:
        with self._worker.turn():
            files = [file for path, file in self._listed.items() if path not in self._open]
            here = [path.parent for path in self._open][-1:] or self._roots
        self.left_out = self.shelf.fill(
            _by_preference(files, here), self._budget, self._is_current, self._worker.turn, self._report
        )

    def _is_reached(self, path: Path) -> bool:
        return any(reaches(root, path) for root in set(self._roots) - set(self._broad_roots()))

    def _is_current(self, file: File) -> bool:
        return self._listed.get(file.path) == file and file.path not in self._open

    def _broad_roots(self) -> list[Path]:
        """The home folder holds far more than the writer's prose, so only where they write is read."""
        home = Path.home().resolve()
        return [root for root in self._roots if home.is_relative_to(root)]

    def _report(self, share: float) -> None:
        if self._percentage is not None and (percentage := int(100 * share)) > self._percentage:
            with self._worker.turn():
                self._percentage = percentage
                self._progress(_READING, percentage)


def _is_visible(folder: Path, root: Path) -> bool:
    return folder.is_relative_to(root) and not any(part[0] == "." for part in folder.relative_to(root).parts)


def _by_preference(files: list[File], here: Sequence[Path]) -> list[File]:
    """The very latest first. Then a step through the folder tree weighs as much as four times the age."""
    now_ns = time.time_ns()
    times = sorted(file.modified_ns for file in files if file.modified_ns <= now_ns)
    latest_ns = times[-_LATEST_FILES] if len(times) > _LATEST_FILES else math.inf

    def remoteness(file: File) -> tuple[float, int, Path]:
        steps = min(_steps(file.path.parts[:-1], folder.parts) for folder in here)
        age = math.log(1 + max(0, now_ns - file.modified_ns) / _DAY_NS, 4)
        return 0 if latest_ns <= file.modified_ns <= now_ns else steps + age, -file.modified_ns, file.path

    return sorted(files, key=remoteness)


def _steps(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    shared = sum(takewhile(bool, map(eq, one, other)))
    return len(one) + len(other) - 2 * shared
