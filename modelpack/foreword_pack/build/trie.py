"""Which n-grams exist, as sorted arrays. Counts and probabilities are arrays that run beside these.

A context hangs under the context that lacks its oldest word, and an n-gram's shorter n-gram always exists.
So all that smoothing and pruning relate shares the context's last word. A model is cut by that word into
shards, and only one shard need be in memory.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from foreword_pack.build.arrays import (
    ABSENT,
    Floats,
    Ints,
    Mask,
    Ngrams,
    distinct,
    find,
    high,
    low,
    pair,
    sums,
)


@dataclass(frozen=True, eq=False)
class Level:
    """The n-grams of one order, sorted by context and then by word."""

    contexts: Ints  # sorted pairs of the shorter context's index and the oldest word
    context: Ints  # each n-gram's index in `contexts`
    word: Ints
    shorter: Ints  # each n-gram's index in the level below, without its oldest word; for bigrams, the word

    def __len__(self) -> int:
        return len(self.word)

    def total(self, values: Ints | Floats) -> Floats:
        """Sums a value of the n-grams for each context."""
        return sums(self.context, values, len(self.contexts))

    def find(self, contexts: Ints, words: Ints) -> Ints:
        """The index of the n-gram with each context's index and word, or ABSENT."""
        return find(self._keys, pair(contexts, words))

    @cached_property
    def _keys(self) -> Ints:
        return pair(self.context, self.word)


Trie = list[Level]  # from the bigrams up
Places = list[
    tuple[Ints, Ints]
]  # for each level, the lines of a table that end there, and their indexes in it


def build_trie(ngrams: Ngrams) -> tuple[Trie, Places]:
    """The trie of some n-grams and all their shorter ones."""
    lines, context = np.arange(len(ngrams)), np.zeros(len(ngrams), np.int64)
    contexts, ending = [], []
    for column in ngrams.T[-2::-1]:
        goes_on = column[lines] != ABSENT
        ending.append((lines[~goes_on], context[~goes_on]))
        lines = lines[goes_on]
        keys, context = distinct(pair(context[goes_on], column[lines]))
        contexts.append(keys)
    ending.append((lines, context))

    trie: Trie = []
    places: Places = []
    keys, indexes = distinct(pair(context, ngrams[lines, -1]))
    for level_contexts in reversed(contexts):
        places.insert(0, (ending.pop()[0], indexes))
        context, word = high(keys), low(keys)
        shorter = word
        if len(ending) > 1:
            lines, own_context = ending[-1]
            inherited = pair(high(level_contexts)[context], word)
            keys, indexes = distinct(np.concatenate([inherited, pair(own_context, ngrams[lines, -1])]))
            shorter, indexes = indexes[: len(word)], indexes[len(word) :]
        trie.insert(0, Level(level_contexts, *(part.astype(np.int32) for part in (context, word, shorter))))
    return trie, places


def spell_contexts(trie: Trie) -> Iterator[Ngrams]:
    """The words of each level's contexts."""
    words = np.empty((1, 0), np.int32)
    for level in trie:
        words = np.column_stack([low(level.contexts).astype(np.int32), words[high(level.contexts)]])
        yield words


def spell_ngrams(trie: Trie) -> Iterator[Ngrams]:
    """The words of each level's n-grams."""
    for level, contexts in zip(trie, spell_contexts(trie), strict=True):
        yield np.column_stack([contexts[level.context], level.word])


def match_contexts(trie: Trie, contexts: Ngrams) -> Iterator[tuple[Ints, Ints]]:
    """For each level, the lines whose last words are a context in it, and those contexts' indexes."""
    lines, context = np.arange(len(contexts)), np.zeros(len(contexts), np.int64)
    for level, column in zip(trie, contexts.T[::-1], strict=False):
        context = find(level.contexts, pair(context, column[lines]))
        lines, context = lines[context != ABSENT], context[context != ABSENT]
        yield lines, context


def select(trie: Trie, kept: Sequence[Mask]) -> Iterator[tuple[Level, Mask]]:
    """Each level with only the kept n-grams, and which contexts remain. Shorter n-grams must be kept too."""
    context_indexes: Ints = np.zeros(1, np.int32)
    ngram_indexes: Ints | None = None
    for level, keep in zip(trie, kept, strict=True):
        indexes = np.flatnonzero(keep)
        context, shorter = level.context[indexes], level.shorter[indexes]
        in_use = np.zeros(len(level.contexts), np.bool_)
        in_use[context] = True
        contexts = level.contexts[in_use]
        contexts = pair(context_indexes[high(contexts)], low(contexts))
        context_indexes = in_use.cumsum(dtype=np.int32) - 1
        shorter = shorter if ngram_indexes is None else ngram_indexes[shorter]
        ngram_indexes = keep.cumsum(dtype=np.int32) - 1
        yield Level(contexts, context_indexes[context], level.word[indexes], shorter), in_use
