"""Reads text on a thread of its own, and hands it to the loop a batch at a time."""

from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from foreword.workspace.loop import Loop

Batch = TypeVar("Batch")


class Indexer:
    """The next batch is read only once the loop has taken the last, so a key waits for one at most."""

    def __init__(self, loop: Loop) -> None:
        self._loop, self._thread = loop, ThreadPoolExecutor(1)
        self._jobs: dict[Hashable, object] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def start(
        self,
        key: Hashable,
        batches: Iterator[Batch],
        take: Callable[[Batch], object],
        finish: Callable[[], object] = lambda: None,
    ) -> None:
        """Replaces any job with this key. `batches` touches no shared state; the others run on the loop."""

        def read_next() -> None:
            self._loop.when_done(self._thread.submit(next, batches), handed_over)

        def handed_over(future: Future[Batch]) -> None:
            if self._jobs.get(key) is not batches:
                return
            if (error := future.exception()) is None:
                try:
                    take(future.result())
                finally:
                    read_next()
                return
            del self._jobs[key]
            finish()
            if not isinstance(error, StopIteration):
                raise error

        self._jobs[key] = batches
        read_next()

    def cancel(self, key: Hashable) -> None:
        self._jobs.pop(key, None)

    def cancel_all(self) -> None:
        self._jobs.clear()
