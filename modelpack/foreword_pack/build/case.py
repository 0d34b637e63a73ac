"""How each word is usually written, learnt only where the writer was free to choose."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Ints, Mask, find, high, low, pair, sums

Pairs = Iterable[tuple[Ints, Ints]]

_LEAST_PAIR_USES = 3
_LEAST_PAIR_SHARE = 0.65


@dataclass(frozen=True)
class Spellings:
    """The tokens as written, each with its word's id and its number of free choices."""

    tokens: list[str]
    ids: Ints
    choices: Ints

    def forms(self, words: list[str]) -> list[str]:
        """Each word's commonest spelling. A tie goes to the one with fewer capitals."""
        chosen = np.flatnonzero(self.choices).tolist()
        ranked = sorted(
            zip(self.choices[chosen].tolist(), (self.tokens[n] for n in chosen), chosen, strict=True)
        )
        forms = list(words)
        for _, token, number in ranked:
            forms[self.ids[number]] = token
        return forms

    def capital_shares(self, size: int) -> np.typing.NDArray[np.float32]:
        is_capital = np.array([token[0].isupper() for token in self.tokens])
        capitals = sums(self.ids, self.choices * is_capital, size)
        return np.asarray(capitals / sums(self.ids, self.choices, size).clip(1), np.float32)

    def pair_forms(self, forms: list[str], pairs: Pairs, ids: Ints) -> dict[tuple[int, int], str]:
        """The pairs in which the second word mostly has another spelling than its usual one.

        `pairs` holds batches of counted pairs of token numbers, and `ids` every token's id.
        """
        is_unusual = [forms[i] != token for i, token in zip(self.ids.tolist(), self.tokens, strict=True)]
        candidates, uses = _frequent_pairs(
            pairs, ids, np.array(is_unusual) & (self.choices >= _LEAST_PAIR_USES)
        )
        folded, places = np.unique(pair(high(candidates), self.ids[low(candidates)]), return_inverse=True)
        totals = np.zeros(len(folded))
        for previous, numbers, counts in _ending_in(pairs, np.isin(self.ids, low(folded))):
            found = find(folded, pair(ids[previous], self.ids[numbers]))
            totals += sums(found[found != ABSENT], counts[found != ABSENT], len(totals))
        winners = candidates[uses >= _LEAST_PAIR_SHARE * totals[places]]
        return {
            (previous, int(self.ids[number])): self.tokens[number]
            for previous, number in zip(high(winners).tolist(), low(winners).tolist(), strict=True)
        }


def _frequent_pairs(pairs: Pairs, ids: Ints, wanted: Mask) -> tuple[Ints, Floats]:
    """The pairs of an id and a wanted token's number that are used often enough to judge, and their uses."""
    batches = [
        (pair(ids[previous], numbers), counts) for previous, numbers, counts in _ending_in(pairs, wanted)
    ]
    keys, counts = (np.concatenate(column) for column in zip(*batches, strict=True))
    keys, places = np.unique(keys, return_inverse=True)
    uses = sums(places, counts, len(keys))
    return keys[uses >= _LEAST_PAIR_USES], uses[uses >= _LEAST_PAIR_USES]


def _ending_in(pairs: Pairs, wanted: Mask) -> Iterator[tuple[Ints, Ints, Ints]]:
    for numbers, counts in pairs:
        lines = np.flatnonzero(wanted[low(numbers)])
        yield high(numbers[lines]), low(numbers[lines]), counts[lines]
