"""Which pack, if any, knows the paragraph's language."""

from typing import NamedTuple

import numpy as np

from foreword.engine.mixture import mixture
from foreword.engine.packs import Packs
from foreword.memory.lexicon import Floats
from foreword.memory.stream import LOWER, NO_CASE, PARAGRAPH, Stream

# In words.
_PRIOR_OF_THE_FIRST_PACK, _PRIOR_OF_OTHERS = 1.4, 0.05
_WEIGHT_OF_EARLIER_PARAGRAPHS = 2.0
_WEIGHT_OF_A_NAME = 0.2  # it says little about the language around it
_FREQUENCY_IN_AN_UNKNOWN_LANGUAGE = 3e-5


class Language(NamedTuple):
    pack_weights: Floats
    foreignness: float  # the share of the latest words that no pack accounts for

    @property
    def is_foreign(self) -> bool:
        return self.foreignness > 0.5


def language_of(recent: Stream, boundary: int, packs: Packs) -> Language:
    starts = (recent.cases == PARAGRAPH).nonzero()[0]
    is_word = recent.cases < NO_CASE
    earlier = np.count_nonzero(is_word[: starts[-1]]) if len(starts) else 0
    ids, cases = recent.ids[is_word], recent.cases[is_word]
    opens_sentence = recent.ids.take(is_word.nonzero()[0] - 1) == boundary
    votes = np.where((cases > LOWER) & ~opens_sentence, np.float32(_WEIGHT_OF_A_NAME), np.float32(1))
    votes[:earlier] *= _WEIGHT_OF_EARLIER_PARAGRAPHS / max(earlier, _WEIGHT_OF_EARLIER_PARAGRAPHS)
    likelihoods = np.full(
        (len(packs.frequencies) + 1, len(ids)), _FREQUENCY_IN_AN_UNKNOWN_LANGUAGE, np.float32
    )
    likelihoods[:-1] = packs.frequencies.take(ids, axis=1, mode="clip") * (ids < len(packs.words))
    prior = np.full(len(likelihoods), _PRIOR_OF_OTHERS, np.float32)
    prior[0] = _PRIOR_OF_THE_FIRST_PACK
    shares = mixture(likelihoods, votes, prior)
    return Language(packs.weights(shares[:-1]), shares.item(-1))
