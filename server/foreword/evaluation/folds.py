"""A fold's sampled questions, with only as much of the other folds' counts as answering them takes."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from foreword.evaluation.questions import Questions, word_mask
from foreword_pack.build.arrays import ABSENT, Ints, Mask, Ngrams
from foreword_pack.build.count import Counts, CountShard
from foreword_pack.build.folds import FoldCounts
from foreword_pack.build.trie import match_contexts, select
from foreword_pack.tokens import UNKNOWN


class Fold(NamedTuple):
    counts: Counts
    questions: Questions


def hold_out(counted: FoldCounts, index: int, predictions: int, chance: np.random.Generator) -> Fold:
    counts, offerable = counted.without(index), word_mask(counted.vocabulary.words)
    ngrams = counted.ngrams[index]
    ngrams = ngrams[_sample(offerable[ngrams[:, -1]], predictions, chance)]
    is_word = offerable[ngrams[:, -1]]
    # The vocabulary is that of all folds, but a pack made of the others would not know this fold's own words.
    unknown = counted.vocabulary.id(UNKNOWN)
    ngrams[(counts.unigram[ngrams] == 0) & (ngrams != ABSENT)] = unknown
    needed = replace(counts, shards=[_rows_for(ngrams, shard) for shard in counts.shards])
    return Fold(needed, Questions(ngrams, is_word, ngrams[:, -1] != unknown, offerable))


def _sample(is_word: Mask, words: int, chance: np.random.Generator) -> Ints:
    """Places drawn until so many are words. The others among them count towards perplexity."""
    places = chance.permutation(len(is_word))
    return places[is_word[places].cumsum() <= words]


def _rows_for(ngrams: Ngrams, shard: CountShard) -> CountShard:
    """The rows of these lines' contexts, whole. No tunable method needs any others to work them out."""
    matches = match_contexts(shard.trie, ngrams[:, :-1])
    kept = [np.isin(level.context, found) for level, (_, found) in zip(shard.trie, matches, strict=True)]
    trie = [level for level, _ in select(shard.trie, kept)]
    return CountShard(trie, [counts[keep] for counts, keep in zip(shard.counts, kept, strict=True)])
