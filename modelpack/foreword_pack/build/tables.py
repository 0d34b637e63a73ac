"""A model from plain tables of n-grams, as ARPA files and other toolkits hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from foreword_pack.build.arrays import Floats, Ngrams, widen
from foreword_pack.build.model import Layer, Model, trie_of
from foreword_pack.build.trie import build_trie, match_contexts, spell_contexts
from foreword_pack.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Table:
    """The n-grams of one order, in any sequence. The numbers are not logarithms."""

    ngrams: Ngrams
    probabilities: Floats
    backoffs: Floats  # of each n-gram as a context


def model_from_tables(vocabulary: Vocabulary, tables: Sequence[Table], smoothing: str = "imported") -> Model:
    """`tables` starts with the unigrams. Shorter n-grams that they lack get their backed-off probability."""
    order = len(tables)
    unigram = np.zeros(len(vocabulary))
    unigram[tables[0].ngrams[:, 0]] = tables[0].probabilities
    trie, places = build_trie(np.concatenate([widen(table.ngrams, order) for table in tables]))
    listed = np.concatenate([table.probabilities for table in tables])

    shard, below = [], unigram
    for level, (lines, indexes), contexts in zip(trie, places, tables, strict=False):
        backoffs = np.ones(len(level.contexts))
        *_, (context_lines, context_indexes) = match_contexts(trie, contexts.ngrams)
        backoffs[context_indexes] = contexts.backoffs[context_lines]
        below = backoffs[level.context] * below[level.shorter]
        below[indexes] = listed[lines]
        shard.append(Layer(level, below, backoffs, shares=np.empty(0)))
    return with_estimated_shares(Model(vocabulary, order, unigram, [shard] if shard else [], smoothing))


def with_estimated_shares(model: Model) -> Model:
    """Without counts, a context's share of the text is what the model itself expects."""

    def share(contexts: Ngrams) -> Floats:
        shares = model.vocabulary.frequencies[contexts[:, 0]].astype(np.float64)
        for length in range(2, contexts.shape[1] + 1):
            shares *= model.probabilities(contexts[:, :length])
        return shares

    shards = [
        [
            replace(layer, shares=share(contexts))
            for layer, contexts in zip(shard, spell_contexts(trie_of(shard)), strict=True)
        ]
        for shard in model.shards
    ]
    return replace(model, shards=shards)
