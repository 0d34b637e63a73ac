"""How each word is usually written, learnt only where the writer was free to choose."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Ints, Mask, find, high, low, pair, sums
from foreword_pack.build.text import BOUNDARY_NUMBER
from foreword_pack.tokens import OPENING_QUOTE, UNKNOWN, is_word

Pairs = Iterable[tuple[Ints, Ints]]

_LONGEST_SMALL_WORD = 4  # Title Case leaves "of", "the" and "with" alone
_LEAST_PAIR_USES = 3
_LEAST_PAIR_SHARE = 0.65

# What matters about a token here, as bits.
_LOWER, _LONG_LOWER, _CAPITAL, _SHOUTED, _DELIBERATE, _OPENER, _STOP, _STAND_IN = (
    1 << bit for bit in range(8)
)
_TRAITS_OF_MARKS = {OPENING_QUOTE: _OPENER, ":": _OPENER, UNKNOWN: _STAND_IN} | dict.fromkeys(
    ".?!", _OPENER | _STOP
)


def traits_of(token: str) -> int:
    if not is_word(token):
        return _TRAITS_OF_MARKS.get(token, 0)
    if not token[0].isupper():
        return _LOWER | _LONG_LOWER * (len(token) > _LONGEST_SMALL_WORD)
    if token.isupper() and len(token) > 1:
        return _CAPITAL | _SHOUTED
    # No rule of position gives "GitHub", and "I" has its capital wherever it stands.
    stem = token.partition("'")[0]
    return _CAPITAL | _DELIBERATE * (
        stem == "I" or (stem.isalpha() and not stem.istitle() and not stem.isupper())
    )


def free_choices(numbers: Ints, traits: Ints) -> Mask:
    """The words whose case says something: not first in a sentence or quotation, in a title or shouted."""
    is_boundary = numbers == BOUNDARY_NUMBER
    starts = np.flatnonzero(is_boundary)
    lengths = np.diff(starts, append=len(numbers))

    def count(trait: int) -> Ints:
        return np.add.reduceat(traits & trait != 0, starts, dtype=np.int32)

    most_small_words = np.where(count(_STOP) > 0, 0, count(_CAPITAL) - 1)
    is_title = (count(_LONG_LOWER) == 0) & (count(_LOWER) <= most_small_words)
    is_word = traits & (_LOWER | _CAPITAL) != 0
    words_before = (is_word | (traits & _STAND_IN != 0)).cumsum(dtype=np.int32) - is_word
    is_first = words_before == words_before[starts].repeat(lengths)
    follows_opener = np.roll(traits & _OPENER != 0, 1)
    is_loud = traits & _SHOUTED != 0
    is_shouted = is_loud & (np.roll(is_loud, 1) | np.roll(is_loud, -1))
    is_forced = is_title.repeat(lengths) | is_first | follows_opener | is_shouted
    is_free: Mask = np.where(is_forced, traits & _DELIBERATE != 0, is_word)
    return is_free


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
