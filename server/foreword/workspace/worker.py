"""One background thread that takes turns with the request loop, and always gives way to it."""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from foreword.workspace.log import log_failure

_IDLE_AFTER_S = 0.002
# Under an unbroken run of requests, the background gets this much of each round.
_ROUND_S, _SHARE_S = 0.010, 0.003


class _Superseded(Exception):
    pass


class Worker:
    """Whoever touches shared state holds a turn: the request loop for a message, a job for a short step."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._jobs: dict[Hashable, Callable[[], None]] = {}
        self._running: Hashable = None
        self._superseded = False
        self._thread: threading.Thread | None = None
        self._idle_from = 0.0
        self._share_until = 0.0

    def __enter__(self) -> None:
        """The request loop's turn."""
        self._idle_from = float("inf")
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._idle_from = time.perf_counter() + _IDLE_AFTER_S
        self._lock.release()

    def submit(self, key: Hashable, job: Callable[[], None]) -> None:
        """Run a job in place of any other with this key. One that is under way ends at its next turn."""
        with self._lock:
            self.cancel(key)
            self._jobs[key] = job
            if not self._thread:
                self._thread = threading.Thread(target=self._run, daemon=True)
                self._thread.start()

    def cancel(self, key: Hashable) -> None:
        with self._lock:
            self._jobs.pop(key, None)
            self._superseded |= key == self._running

    def cancel_all(self) -> None:
        with self._lock:
            self._jobs.clear()
            self._superseded = True

    def wait(self) -> None:
        while thread := self._thread:
            thread.join()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """A job's turn."""
        waiting_since = time.perf_counter()
        while self._share_until < (now := time.perf_counter()) < self._idle_from:
            if now > waiting_since + _ROUND_S:
                self._share_until = now + _SHARE_S
                break
            time.sleep(_IDLE_AFTER_S)
        with self._lock:
            if self._superseded:
                raise _Superseded
            yield

    def _run(self) -> None:
        while job := self._next_job():
            try:
                job()
            except _Superseded:
                pass
            except Exception as error:
                log_failure("A background job", error)

    def _next_job(self) -> Callable[[], None] | None:
        with self._lock:
            self._running, self._superseded = next(iter(self._jobs), None), False
            if not self._jobs:
                self._thread = None
            return self._jobs.pop(self._running, None)
