"""One thread handles every request and owns all state. Other threads hand it their results, by a queue."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from foreword.workspace.log import log_failure

T = TypeVar("T")


class Loop:
    def __init__(self) -> None:
        self._tasks: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._awaited = 0
        self._waiter = ThreadPoolExecutor(1)

    def post(self, task: Callable[[], object]) -> None:
        """The only method that another thread may call."""
        self._tasks.put(task)

    def when_done(self, future: Future[T], then: Callable[[Future[T]], object]) -> None:
        def task() -> None:
            self._awaited -= 1
            then(future)

        self._awaited += 1
        future.add_done_callback(lambda _: self.post(task))

    def wait_for(self, blocking: Callable[[], T]) -> T:
        """Call something that blocks, such as a read, and meanwhile take what is handed over."""
        if not self._awaited:
            self.settle()
            return blocking()
        (future := self._waiter.submit(blocking)).add_done_callback(lambda _: self.post(lambda: None))
        while not future.done():
            self._run_next()
        return future.result()

    def settle(self) -> None:
        """Go on until no work is left in the background."""
        while self._awaited or not self._tasks.empty():
            self._run_next()

    def _run_next(self) -> None:
        task = self._tasks.get()
        try:
            task()
        except Exception as error:
            log_failure("Background work", error)
