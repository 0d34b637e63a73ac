import numpy as np
from numpy.typing import NDArray

from foreword.memory.lexicon import Ids


class Tally:
    """Sums by word over some tokens, in time that grows with the tokens and not with the vocabulary.

    Each distinct word has a row. Row 0 is empty, and stands for every other word.
    """

    def __init__(self, tokens: Ids, vocabulary_size: int) -> None:
        self.row_of = np.zeros(vocabulary_size, np.int32)
        tokens, places = tokens.astype(np.intp), np.arange(len(tokens), dtype=np.int32)
        self.row_of[tokens] = places
        self.words: Ids = tokens[self.row_of.take(tokens) == places]
        self.row_of[self.words] = places[: len(self.words)] + 1
        self.rows = self.row_of.take(tokens).astype(np.intp)  # of each token
        self.size = len(self.words) + 1

    def sum(self, weights: NDArray[np.floating | np.bool_] | None = None) -> NDArray[np.float64]:
        return np.bincount(self.rows, weights, self.size).astype(np.float64, copy=False)

    def count_by(self, kinds: NDArray[np.integer], kind_count: int) -> NDArray[np.float32]:
        """A column of counts for each kind of token."""
        counts = np.bincount(self.rows * kind_count + kinds, minlength=self.size * kind_count)
        return counts.reshape(self.size, kind_count).astype(np.float32)
