"""How each word is written: as edited text has it, or as the dictionaries do where text says little."""

from collections import Counter
from dataclasses import replace

import numpy as np

from foreword_pack.build.arrays import ABSENT
from foreword_pack.build.case import Spellings
from foreword_pack.build.corpus import Corpus
from foreword_pack.tokens import fold
from foreword_pack.vocabulary import Vocabulary
from recipes.english.words.dictionaries import Dictionaries
from recipes.english.words.lists import read_list

# A dictionary's entry counts as this many uses. It takes a few titles to turn `committee` into a name.
_USES_OF_A_COMMON_WORD = 4
_USES_OF_A_NAME = 2
_USES_OF_A_RARE_ENTRY = 1
# The supplement's form gets this many times the uses of all others.
_SUPPLEMENT_MAJORITY = 20


def with_forms(vocabulary: Vocabulary, cased: Corpus, dictionaries: Dictionaries) -> Vocabulary:
    """The vocabulary with each word's usual form and capital share, and the pairs that have their own."""
    votes = _votes(cased, dictionaries)
    tokens = list(votes)  # the corpus's own come first, so its pairs still name them by number
    is_known = vocabulary.ids(map(fold, tokens), ABSENT) != ABSENT
    ids = vocabulary.ids(map(fold, tokens))
    spellings = Spellings(tokens, ids, np.array(list(votes.values())) * is_known)
    forms = spellings.forms(vocabulary.words)
    return replace(
        vocabulary,
        forms=forms,
        capital_shares=spellings.capital_shares(len(vocabulary)),
        pair_forms=spellings.pair_forms(forms, cased.chosen_pairs, ids),
    )


def _votes(cased: Corpus, dictionaries: Dictionaries) -> Counter[str]:
    votes = Counter(dict(zip(cased.tokens, cased.choices.tolist(), strict=True)))
    for entry in sorted(dictionaries.huge):
        if entry not in dictionaries.standard:
            votes[entry] += _USES_OF_A_RARE_ENTRY
        else:
            votes[entry] += _USES_OF_A_COMMON_WORD if entry.islower() else _USES_OF_A_NAME

    totals: Counter[str] = Counter()
    for token, count in votes.items():
        totals[fold(token)] += count
    for entry in read_list("supplement"):
        for form in (entry, f"{entry}'s"):
            votes[form] += _SUPPLEMENT_MAJORITY * (totals[fold(form)] + 1)
    return votes
