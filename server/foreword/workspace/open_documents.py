"""Keeps the archive in step with the open documents, less the lines that the engine reads for itself."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

from foreword.memory.junk import is_licence
from foreword.memory.memory import Memory
from foreword.text.cursor import Cursor
from foreword.text.document import Document
from foreword.text.prose import slices
from foreword.text.syntax import Syntax
from foreword.workspace.files.names import may_teach, names_secrets
from foreword.workspace.worker import Worker

# Up to this many characters are counted before a reply; more are left to the background.
_COUNTED_AT_ONCE = 50_000
_ROWS_A_TURN = 300
_LINES_OF_AN_OPENING = 20


class OpenDocuments:
    def __init__(self, memory: Memory, worker: Worker) -> None:
        self._memory, self._worker = memory, worker
        # For each document, how many lines at its top and at its bottom are counted. None: all of them.
        self._counted: dict[Document, tuple[int, int] | None] = {}
        self._apart: set[Document] = set()  # those that teach only themselves

    def add(self, document: Document, path: Path | None) -> None:
        self._counted[document] = 0, 0
        if not _teaches_others(document, path):
            self._apart.add(document)
        if document.size > _COUNTED_AT_ONCE:
            self._worker.submit((document, "scan"), partial(self._scan, document))

    def remove(self, document: Document) -> None:
        del self._counted[document]
        self._apart.discard(document)
        self._worker.cancel((document, "scan"))
        self._worker.cancel(document)
        self._memory.forget(document)

    def focus(self, cursor: Cursor) -> None:
        allowance = _COUNTED_AT_ONCE
        for document, counted in self._counted.items():
            size = len(document.lines)
            wanted = (0, 0) if document in self._apart else None
            if document is cursor.document:
                wanted = cursor.near.start, size - cursor.near.stop
            top, bottom = wanted or (size, size)
            if wanted != counted or document.untouched[0] < top or document.untouched[1] < bottom:
                self._recount(document, wanted, at_once=document.size <= allowance)
                allowance -= document.size if wanted != (0, 0) else 0

    def _recount(self, document: Document, wanted: tuple[int, int] | None, *, at_once: bool) -> None:
        self._counted[document] = wanted
        document.watch_edits()
        self._worker.cancel(document)
        self._memory.forget(document)
        if wanted == (0, 0):
            return
        top, bottom = wanted or (len(document.lines), 0)
        if at_once:
            for prose in _far_prose(document, top, bottom):
                self._memory.learn(document, prose)
        else:
            self._worker.submit(document, partial(self._count, document, _far_prose(document, top, bottom)))

    def _count(self, document: Document, far_prose: Iterator[str]) -> None:
        for prose in far_prose:
            with self._worker.turn():
                self._memory.learn(document, prose)

    def _scan(self, document: Document) -> None:
        """Read a large document's blocks before the first key far down in it has to."""
        for row in range(0, len(document.lines), _ROWS_A_TURN):
            with self._worker.turn():
                document.scan(row)


def _teaches_others(document: Document, path: Path | None) -> bool:
    if is_licence("".join(document.lines[:_LINES_OF_AN_OPENING])):
        return False
    # An editor calls plain text whatever it does not know, such as `server.log` or `deploy.pem`.
    is_unknown = document.syntax is Syntax.PLAIN and path and path.suffix and not Syntax.of_file(path)
    return not path or (not is_unknown and may_teach(path.name) and not names_secrets(path.parent.name))


def _far_prose(document: Document, top: int, bottom: int) -> Iterator[str]:
    """The prose of the first and last lines as they are now, whatever edits come while it is read."""
    first = len(document.lines) - bottom
    below = slices(document.lines[first:], document.syntax, document.state_above(first)) if bottom else ()
    return chain(slices(document.lines[:top], document.syntax), below)
