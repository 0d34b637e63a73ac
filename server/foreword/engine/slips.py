"""Words that the writer may have meant, if one key of the prefix was wrong."""

from collections.abc import Iterator

import numpy as np

from foreword.engine.outlook import Outlook
from foreword.memory.lexicon import Lexicon, search_key
from foreword_pack.tokens import fold

SHORTEST_PREFIX = 4
_SLIP_RATE = 0.002  # of any one particular slip
_UNSEEN_WORD = 2e-9  # the probability of a word that nothing knows, with this very prefix
_SAFE_MASS = 5e-6  # with this much behind the prefix as typed, no slip could be likely
_LEAST_PROBABILITY = 0.05
_MOST = 3


def forgive_slip(outlook: Outlook, prefix: str, exact_mass: float) -> list[tuple[int, float]]:
    """Word ids with their probabilities, best first."""
    if len(prefix) < SHORTEST_PREFIX or exact_mass > _SAFE_MASS:
        return []
    lexicon, key = outlook.situation.lexicon, search_key(fold(prefix))
    groups = [
        lexicon.starting_with(other) for other in set(_corrections(key, lexicon)) if lexicon.has_prefix(other)
    ]
    if not groups:
        return []
    ids = np.unique(np.concatenate(groups))
    weights = outlook.blend.take(ids) * _SLIP_RATE
    weights /= weights.sum() + exact_mass + _UNSEEN_WORD
    likely = (weights > _LEAST_PROBABILITY).nonzero()[0]
    return [
        (word, probability)
        for probability, word in sorted(zip(weights[likely].tolist(), ids[likely].tolist(), strict=True))[
            ::-1
        ]
        if not search_key(lexicon.words[word]).startswith(key)
        and all(letter in lexicon.words[word] for letter in fold(prefix) if search_key(letter) != letter)
        and not outlook.situation.is_typo(word)
    ][:_MOST]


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
