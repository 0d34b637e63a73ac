"""The server's side of the model's process: a thread that waits for it, so that a reply never has to."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from foreword.neural.child import Answer, Question, Request

_KEPT_ANSWERS = 24
_CHILD = "from foreword.neural.child import main; main()"


class Link:
    def __init__(self, model: str, complain: Callable[[str], None]) -> None:
        self._complain = complain
        # -P: the current folder is the writer's, and no module may come from there.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _CHILD, model], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._changed = threading.Condition()
        self._wanted: Request | None = None
        self._forms: list[str] = []
        self._first_tokens: list[NDArray[np.int32]] = []
        self._answers: dict[Request, NDArray[np.float32]] = {}
        self.is_ready = self.has_failed = self.is_closed = False
        threading.Thread(target=self._converse, daemon=True).start()

    def ask(self, request: Request, wait_s: float | None) -> NDArray[np.float32] | None:
        """The answer, if it is known in time. The work goes on if not."""
        with self._changed:
            if request not in self._answers:
                self._wanted = request
                self._changed.notify_all()
                self._changed.wait_for(lambda: request in self._answers or self.is_closed, wait_s)
            return self._answers.get(request)

    def ask_first_tokens(self, forms: list[str]) -> None:
        with self._changed:
            self._forms += forms
            self._changed.notify_all()

    def take_first_tokens(self) -> list[NDArray[np.int32]]:
        """Those that have come since the last call, in the order in which they were asked for."""
        with self._changed:
            taken, self._first_tokens = self._first_tokens, []
        return taken

    def wait_until_ready(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_ready or self.is_closed)

    def close(self) -> None:
        with self._changed:
            self.is_closed = True
            self._changed.notify_all()
        self._process.kill()

    def _converse(self) -> None:
        fault = "The language model stopped. Restart Foreword to try it again."
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._process as process:
            assert process.stdin and process.stdout
            while question := self._next_question():
                pickle.dump(question, process.stdin)
                process.stdin.flush()
                if isinstance(answer := pickle.load(process.stdout), str):
                    fault = answer
                    break
                self._keep(question.request, answer)
        if not self.is_closed:
            self.has_failed = True
            self._complain(f"Suggestions come from the packs and your own text alone. {fault}")
            self.close()

    def _next_question(self) -> Question | None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_closed or self._wanted is not None or self._forms)
            forms, self._forms = self._forms, []
            return None if self.is_closed else Question(self._wanted, forms)

    def _keep(self, request: Request | None, answer: Answer) -> None:
        with self._changed:
            self._first_tokens.append(answer.first_tokens)
            if request is not None and answer.probabilities is not None:
                self._answers[request] = answer.probabilities
                self._wanted = None if self._wanted == request else self._wanted
            if len(self._answers) > _KEPT_ANSWERS:
                del self._answers[next(iter(self._answers))]
            self.is_ready |= answer.first_tokens.size > 0
            self._changed.notify_all()
