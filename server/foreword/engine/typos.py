"""Tells a typo made once from a new word written once."""

from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from foreword.engine.situation import Situation
from foreword.engine.vocabulary import FREQUENCY, IS_KNOWN
from foreword.memory.lexicon import search_key
from foreword.memory.stream import CAPITAL, MIXED, UPPER

_COMMON_WORD, _COMMON_NAME = 3e-7, 3e-6  # in the packs
_COMMON_COUNT = 3  # in the writer's text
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
    cases = situation.case_counts[situation.tally.row_of[word_id]] + situation.archive.case_counts()[word_id]
    is_name = cases[[CAPITAL, UPPER, MIXED]].any()
    ids = np.concatenate([lexicon.starting_with(search_key(letter)) for letter in dict.fromkeys(word[:2])])
    is_common = situation.counts(ids) >= _COMMON_COUNT
    if not situation.is_foreign:
        is_common |= vocabulary.traits[ids, FREQUENCY] >= (_COMMON_NAME if is_name else _COMMON_WORD)
    if is_name:  # is a typo only of another name
        is_common &= (vocabulary.capital_prior[ids, 0] > 0.5) | (ids > lexicon.gap)
    common = [lexicon.words[other] for other in ids[is_common].tolist()]
    return any(
        not _are_inflections(word, other) and (slips == 1 or (not is_name and _sound(word) == _sound(other)))
        for other, slips, _ in process.extract(word, common, scorer=OSA.distance, score_cutoff=2)
    )


def _are_inflections(word: str, other: str) -> bool:
    shorter, longer = sorted((word, other), key=len)
    return longer.removeprefix(shorter) in _ENDINGS


def _sound(word: str) -> list[str]:
    """What is left without vowels and doubled letters, the two things that spellers get wrong in pairs."""
    return [letter for letter, _ in groupby(word) if letter not in "aeiouy"]
