"""How each word is written: as edited text has it, with the dictionaries' word where text says little."""

from collections import Counter
from dataclasses import replace

import numpy as np

from english.dictionaries import Dictionaries
from english.lists import read_list
from foreword_pack.build.arrays import ABSENT
from foreword_pack.build.case import Spellings
from foreword_pack.build.corpus import Corpus
from foreword_pack.tokens import fold
from foreword_pack.vocabulary import Vocabulary

# A dictionary's entry counts as this many uses. It takes a few titles to turn `committee` into a name.
_USES_OF_A_COMMON_WORD = 4
_USES_OF_A_NAME = 2
_USES_OF_A_RARE_ENTRY = 1
# The supplement's form gets this many times the uses of all others.
_SUPPLEMENT_MAJORITY = 20
# A writer who means `Union` types the capital, but one who means `union` cannot ask for less.
_COMMON_WORD_ADVANTAGE = 4
# One novel's `the Viceroy` must not become a rule, so a pair needs this many times the usual uses.
_PAIR_DOUBT = 2


def with_forms(vocabulary: Vocabulary, cased: Corpus, dictionaries: Dictionaries) -> Vocabulary:
    """The vocabulary with each word's usual form, its capital share, and the pairs with a form of their own."""
    votes = _votes(cased, dictionaries)
    tokens = list(votes)  # the corpus's own come first, so its pairs still name them by number
    is_known = vocabulary.ids(map(fold, tokens), ABSENT) != ABSENT
    ids = vocabulary.ids(map(fold, tokens))
    spellings = Spellings(tokens, ids, np.array(list(votes.values())) * is_known)
    is_common = np.array([token.islower() and token in dictionaries.standard for token in tokens])
    weighted = spellings.choices * np.where(is_common, _COMMON_WORD_ADVANTAGE, 1)
    forms = replace(spellings, choices=weighted).forms(vocabulary.words)
    pairs = ((numbers, uses / _PAIR_DOUBT) for numbers, uses in cased.chosen_pairs)
    return replace(
        vocabulary,
        forms=forms,
        capital_shares=spellings.capital_shares(len(vocabulary)),
        pair_forms=spellings.pair_forms(forms, pairs, ids),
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
