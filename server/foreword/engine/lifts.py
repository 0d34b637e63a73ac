"""How many times likelier than usual a word makes the tokens after the cursor, by one pack."""

import numpy as np

from foreword_pack.reader import Pack

_NEVER = 1e-9


class Lifts:
    """They hold for all the words of an insertion. Ids are the pack's own."""

    def __init__(self, pack: Pack, first: int, second: int | None = None) -> None:
        self._pack, self._first = pack, first
        self._before_first = pack.after_each(first)
        self.of_first = self._before_first / (pack.frequencies[first] + _NEVER)
        self.of_second = np.ones_like(self.of_first)
        if second is not None:
            usually = pack.probability([first], second)
            self.of_second = pack.after_each(second, between=first) / (usually + _NEVER)
        self._of_both = self.of_first * self.of_second
        self._of_any_word = float(pack.unigram @ self._of_both)

    def gain_after(self, previous: int, word: int) -> float:
        """What the token before a word adds to its lift."""
        usually = self._before_first.item(word)
        return self._pack.probability([previous, word], self._first) / (usually + _NEVER)

    def by_one_more_word(self, word: int) -> float:
        """The mean lift of the words that follow this one."""
        row = next(iter(self._pack.rows([word])), None)
        if not row:
            return self._of_any_word
        return float(row.probabilities @ self._of_both.take(row.ids)) + row.backoff * self._of_any_word
