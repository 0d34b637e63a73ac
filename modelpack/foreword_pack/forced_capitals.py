"""Where a word's case was the writer's own choice. Packs and the memory learn case by this one rule."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from foreword_pack.tokens import BOUNDARY, OPENING_QUOTE, UNKNOWN, is_word

_LONGEST_SMALL_WORD = 4  # Title Case leaves "of", "the" and "with" alone

# What matters about a token here, as bits.
_LOWER, _CAPITAL, _LONG_LOWER, _SHOUTED, _DELIBERATE, _OPENER, _STOP, _STAND_IN, _BOUNDARY = (
    1 << bit for bit in range(9)
)
_WORD = _LOWER | _CAPITAL
_TRAITS_OF_MARKS = {
    BOUNDARY: _BOUNDARY,
    UNKNOWN: _STAND_IN,
    **dict.fromkeys((OPENING_QUOTE, ":"), _OPENER),
    **dict.fromkeys(".?!", _OPENER | _STOP),
}


def traits_of(token: str) -> int:
    """What `free_choices` needs to know of a token. It fits in an int16."""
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


def free_choices(traits: NDArray[np.integer[Any]]) -> NDArray[np.bool_]:
    """The words whose case says something: not first in a sentence or quotation, in a title or shouted."""
    is_start = traits & _BOUNDARY != 0
    is_start[0] = True
    starts, sentences = is_start.nonzero()[0], is_start.cumsum() - 1

    found = np.bitwise_or.reduceat(traits, starts)
    capitals_lead = np.add.reduceat((traits & _CAPITAL != 0).view(np.int8) - (traits & _LOWER != 0), starts)
    is_title = np.where(found & _STOP, found & _LOWER == 0, (found & _LONG_LOWER == 0) & (capitals_lead > 0))
    is_forced = is_title[sentences]

    is_content = traits & (_WORD | _STAND_IN) != 0
    content_before = is_content.cumsum() - is_content
    is_forced |= content_before == content_before[starts][sentences]

    shouted_pairs = traits[:-1] & traits[1:] & _SHOUTED != 0
    is_forced[:-1] |= shouted_pairs
    is_forced[1:] |= shouted_pairs | (traits[:-1] & _OPENER != 0)
    is_free: NDArray[np.bool_] = traits & np.where(is_forced, _DELIBERATE, _WORD) != 0
    return is_free
