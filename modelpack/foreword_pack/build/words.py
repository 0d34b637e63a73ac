"""Which words a pack gets. The others count as UNKNOWN, which is useful as context and never offered."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import ABSENT, sums
from foreword_pack.build.case import Spellings
from foreword_pack.build.corpus import Corpus
from foreword_pack.format import MOST_WORDS
from foreword_pack.tokens import fold, is_word
from foreword_pack.vocabulary import RESERVED, Vocabulary


@dataclass(frozen=True)
class WordLimits:
    min_count: int = 1
    size: int | None = None  # keep this many of the commonest words
    coverage: float | None = None  # keep the commonest words that make up this share of the text
    excluded: Collection[str] = ()
    fixed: Collection[str] | None = None  # exactly these words, used or not, whatever the limits above


def choose_vocabulary(corpus: Corpus, limits: WordLimits) -> Vocabulary:
    folded = [fold(token) for token in corpus.tokens]
    uses: Counter[str] = Counter()
    for word, count in zip(folded, corpus.uses.tolist(), strict=True):
        uses[word] += count
    marks = {token for token in uses if not is_word(token)}.union(RESERVED)
    chosen = _commonest(uses, limits, len(marks)) if limits.fixed is None else map(fold, limits.fixed)
    return _describe(Vocabulary.of(marks.union(chosen)), corpus, folded)


def _commonest(uses: Counter[str], limits: WordLimits, marks: int) -> list[str]:
    excluded = set(map(fold, limits.excluded))
    words = sorted(
        word
        for word, count in uses.items()
        if count >= limits.min_count and is_word(word) and word not in excluded
    )
    words.sort(key=uses.__getitem__, reverse=True)
    if limits.coverage is not None:
        wanted = limits.coverage * sum(count for word, count in uses.items() if is_word(word))
        del words[np.cumsum([uses[word] for word in words]).searchsorted(wanted) + 1 :]
    return words[: limits.size][: MOST_WORDS - marks]


def _describe(plain: Vocabulary, corpus: Corpus, folded: list[str]) -> Vocabulary:
    words = plain.words
    ids = plain.ids(folded)
    is_known = plain.ids(folded, missing=ABSENT) != ABSENT
    spellings = Spellings(list(corpus.tokens), ids, corpus.choices * is_known)
    forms = spellings.forms(words)
    return Vocabulary(
        words,
        forms,
        frequencies=(sums(ids, corpus.uses, len(words)) / max(1, corpus.uses.sum())).astype(np.float32),
        capital_shares=spellings.capital_shares(len(words)),
        pair_forms=spellings.pair_forms(forms, corpus.chosen_pairs, ids),
        rules=corpus.rules,
    )
