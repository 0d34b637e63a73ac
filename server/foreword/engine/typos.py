"""Tells a typo made once from a new word written once."""

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from foreword.engine.situation import Situation
from foreword.engine.vocabulary import FREQUENCY, IS_KNOWN
from foreword.memory.lexicon import search_key
from foreword.memory.stream import CAPITAL, MIXED, UPPER

_COMMON_FREQUENCY = 3e-7
_COMMON_COUNT = 3
_LONG_WORD = 8  # from here on, two slips still leave a word recognisable
_ENDINGS = ("s", "'s", "es", "d", "ed", "ly", "r", "er", "ing")


def is_typo(situation: Situation, word_id: int) -> bool:
    """Whether a word that no pack knows stands only once, and is a slip or two from a common one."""
    if (verdict := situation.typos.get(word_id)) is None:
        row = situation.tally.row_of[word_id]
        is_doubtful = (
            situation.uses[row, 0] + situation.archive_counts[word_id] <= 1
            and not situation.vocabulary.traits[word_id, IS_KNOWN]
        )
        verdict = situation.typos[word_id] = bool(is_doubtful) and _has_common_neighbour(situation, word_id)
    return verdict


def _has_common_neighbour(situation: Situation, word_id: int) -> bool:
    lexicon, vocabulary = situation.lexicon, situation.vocabulary
    word = lexicon.words[word_id]
    if not word.replace("'", "").isalpha():
        return False
    ids = np.concatenate([lexicon.starting_with(search_key(letter)) for letter in dict.fromkeys(word[:2])])
    is_common = situation.counts(ids) >= _COMMON_COUNT
    if not situation.is_foreign:
        is_common |= vocabulary.traits[ids, FREQUENCY] >= _COMMON_FREQUENCY
    cases = situation.case_counts[situation.tally.row_of[word_id]] + situation.archive.case_counts()[word_id]
    if cases[[CAPITAL, UPPER, MIXED]].any():  # a name is a typo only of another name
        is_common &= (vocabulary.capital_prior[ids, 0] > 0.5) | (ids > lexicon.gap)
    neighbours = process.extract(
        word,
        [lexicon.words[other] for other in ids[is_common].tolist()],
        scorer=OSA.distance,
        score_cutoff=2 if len(word) >= _LONG_WORD else 1,
    )
    return any(not _are_inflections(word, other) for other, _, _ in neighbours)


def _are_inflections(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return longer.removeprefix(shorter) in _ENDINGS
