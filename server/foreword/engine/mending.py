"""Words that the writer may have meant, if one key of the prefix was wrong."""

from collections.abc import Iterator

import numpy as np

from foreword.engine.dictionary import Dictionary
from foreword.engine.withheld import Withheld
from foreword.memory.lexicon import Floats, Lexicon, search_key
from foreword_pack.tokens import fold

_SHORTEST_PREFIX = 4
_SLIP_RATE = 0.002  # of any one particular slip
_FIRST_LETTER_SLIP_RATE = 0.0001
_UNSEEN_WORD = 2e-9  # the probability of a word that nothing knows, with this very prefix
_SAFE_MASS = 5e-6  # with this much behind the prefix as typed, no slip could be likely
_LEAST_PROBABILITY = 0.05
_MOST = 3


def mend(
    prefix: str, exact_mass: float, blend: Floats, dictionary: Dictionary, withheld: Withheld
) -> dict[int, float]:
    """Word ids with their probabilities, best first."""
    if len(prefix) < _SHORTEST_PREFIX or exact_mass > _SAFE_MASS:
        return {}
    lexicon, key = dictionary.lexicon, search_key(fold(prefix))
    if not (others := list(filter(lexicon.has_prefix, set(_corrections(key, lexicon))))):
        return {}
    ids = np.setdiff1d(
        np.concatenate(list(map(dictionary.starting_with, others))), dictionary.starting_with(key)
    )
    has_first_letter = np.isin(ids, dictionary.starting_with(key[0]), kind="table")
    weights = blend.take(ids) * np.where(has_first_letter, _SLIP_RATE, _FIRST_LETTER_SLIP_RATE)
    weights /= weights.sum() + exact_mass + _UNSEEN_WORD
    likely = (weights > _LEAST_PROBABILITY).nonzero()[0]
    likely = np.delete(likely, withheld.among(ids[likely], prefix))
    accented = {letter for letter in fold(prefix) if search_key(letter) != letter}  # were typed on purpose
    found = sorted(zip(weights[likely].tolist(), ids[likely].tolist(), strict=True), reverse=True)
    return dict([(word, share) for share, word in found if accented <= set(lexicon.words[word])][:_MOST])


def _corrections(key: str, lexicon: Lexicon) -> Iterator[str]:
    for at in range(len(key)):
        head, tail = key[:at], key[at:]
        if not lexicon.has_prefix(head):
            return
        yield head + tail[1:]
        yield head + tail[1:2] + tail[0] + tail[2:]
        for letter in lexicon.letters_after(head):
            yield head + letter + tail
            yield head + letter + tail[1:]
