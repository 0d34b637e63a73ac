"""Next-token probabilities for a passage that changes a little from one call to the next."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from foreword.neural import store
from foreword.neural.architecture import Architecture
from foreword.neural.integrity import verify
from foreword.neural.network import Network
from foreword.neural.tokenizer import ModelTokenizer
from foreword.neural.window import choose_window
from foreword_pack.errors import UserError

_SLICE = 32  # The most tokens of a passage that one pass reads.


class LanguageModel:
    """For one thread at a time. A pass releases the GIL.

    A passage may be of any length, and the model reads its last 512 to 1,024 tokens. A caller that cuts it
    from a longer text should leave more than that, or the cache is lost each time that the cut moves.
    """

    def __init__(self, folder: Path) -> None:
        architecture = Architecture.read(folder)
        self.tokenizer = ModelTokenizer(folder, architecture.vocabulary_size)
        self._network = Network(folder, architecture)
        # The start token stays in the first slot when the window slides. Attention that has nowhere else
        # to go rests on it, and the loss doubles without it.
        self._start_token = architecture.start_token
        self._cached: list[int] = []  # the token in each slot
        self._read([self._start_token])

    @classmethod
    def load(cls, name: str) -> "LanguageModel":
        """A downloaded model, or the one in the folder `name`. Never uses the network."""
        folder = store.find(name)
        try:
            verify(folder)
            return cls(folder)
        except Exception as error:  # The runtime's errors have no narrower class in common.
            raise UserError(damage_report(name)) from error

    def predict(self, passage: Sequence[int]) -> NDArray[np.float32]:
        """The probability of each token coming next."""
        while not self.catch_up(passage):
            pass
        # An answer comes only from evaluating the token before it.
        return self._read(self._align(passage) or [self._cached.pop()])

    def judge(
        self, passage: Sequence[int], branches: Sequence[Sequence[int]], ending: Sequence[int]
    ) -> NDArray[np.float32]:
        """The probability of an ending after each of some ways in which the passage may go on."""
        if self._align(passage):
            self.predict(passage)
        rows = self._network.evaluate_branches(
            len(self._cached), [[*branch, *ending[:-1]] for branch in branches], len(ending)
        )
        steps = rows.reshape(len(branches), len(ending), -1)[:, range(len(ending)), ending]
        chances: NDArray[np.float32] = steps.prod(axis=1)
        return chances

    def catch_up(self, passage: Sequence[int]) -> bool:
        """Whether one pass can now answer for the passage. If not, a slice more of it has been read.

        Calling this until it is true spreads a long read over steps, between which the passage may change.
        """
        unread = self._align(passage)
        if len(unread) <= _SLICE:
            return True
        self._read(unread[:_SLICE])
        return False

    def _align(self, passage: Sequence[int]) -> Sequence[int]:
        """Leaves in the cache only the beginning of the passage's window, and returns the rest of it."""
        start, dropped, kept = choose_window(passage, self._cached[1:])
        if dropped:
            self._network.move_back(1 + dropped, 1 + dropped + kept, distance=dropped)
        self._cached = [self._start_token, *self._cached[1 + dropped : 1 + dropped + kept]]
        return passage[start + kept :]

    def _read(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        probabilities = self._network.evaluate(len(self._cached), tokens)
        self._cached += tokens
        return probabilities


def damage_report(name: str) -> str:
    return f"The model {name} is damaged. {store.how_to_download(name)}"
