"""The files' part of the memory."""

from pathlib import Path

from foreword.memory.memory import Memory
from foreword.workspace.budget import Holding, Step


class Shelf:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self.held: dict[Path, Holding] = {}

    def take(self, step: Step) -> None:
        holding, prose = step
        path, kept = holding.file.path, len(holding.totals) - (prose is not None)
        old = self.held.get(path, Holding(holding.file))
        if kept > len(old.totals):  # it was dropped while this was read
            return
        for index in range(kept, len(old.totals)):
            self._memory.forget((path, index))
        if prose is not None:
            self._memory.learn((path, kept), prose)
        self.held[path] = holding
        if not holding.totals and not holding.is_whole:
            del self.held[path]

    def drop(self, path: Path) -> None:
        if holding := self.held.get(path):
            self.take(Step(Holding(holding.file)))
