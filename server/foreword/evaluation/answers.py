"""Where a model ranks the word that really came, for any number of questions at once.

No distribution is ever spelled out. A word's rank is the number of likelier words, and sorted rows give that
by bisection: those in the longest context's row, then those in each shorter row that the longer one lacks.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from foreword.evaluation.questions import Questions
from foreword_pack.build.arrays import ABSENT, Floats, Ints, Mask, Ngrams, distinct, pair
from foreword_pack.build.model import Model, trie_of
from foreword_pack.build.trie import match_contexts

# Stands for a probability of 0, which has no logarithm and would tie with the tokens that are never offered.
_TINY = 1e-30


class Answers(NamedTuple):
    """An item for each question."""

    probabilities: Floats
    ahead: Ints  # how many words are likelier
    tied: Ints  # how many are as likely, the answer among them
    is_word: Mask
    is_known: Mask

    @classmethod
    def joined(cls, parts: Iterable["Answers"]) -> Self:
        return cls._make(map(np.concatenate, zip(*parts, strict=True)))

    def hits(self, list_length: int) -> Floats:
        """Whether a list holds each word. A tie at the list's end counts as the chance of getting in."""
        chances = ((list_length - self.ahead) / self.tied.clip(1)).clip(0, 1)
        hits: Floats = (chances * self.is_known)[self.is_word]
        return hits


def answer(model: Model, questions: Questions) -> Answers:
    probabilities = model.probabilities(questions.ngrams).clip(_TINY)
    ahead, not_behind = _rivals(model, questions, probabilities)
    return Answers(probabilities, ahead, not_behind - ahead, questions.is_word, questions.is_known)


def longest_matches(model: Model, ngrams: Ngrams) -> tuple[Ints, Ints]:
    """For each line, the highest order that knows its context, and the highest that lists its word there."""
    knowing, listing = np.ones((2, len(ngrams)), np.int8)
    for trie in map(trie_of, model.shards):
        for order, (lines, context) in enumerate(match_contexts(trie, ngrams[:, :-1]), 2):
            knowing[lines] = order
            listing[lines[trie[order - 2].find(context, ngrams[lines, -1]) != ABSENT]] = order
    return knowing, listing


def _rivals(model: Model, questions: Questions, probabilities: Floats) -> Ints:
    """Two rows: how many words are likelier than each answer, and how many are at least as likely."""
    bars = probabilities.copy()  # what a word needs in the row at hand to draw level with the answer
    rivals = np.zeros((2, len(bars)), np.int64)
    for shard in model.shards:
        below = [model.unigram, *(layer.probabilities for layer in shard)]
        matches = match_contexts(trie_of(shard), questions.ngrams[:, :-1])
        for layer, shorter, (lines, context) in reversed(list(zip(shard, below, matches, strict=False))):
            level = layer.level
            offerable = questions.offerable[level.word]
            rivals[:, lines] += _count(level.context, layer.probabilities * offerable, context, bars[lines])
            bars[lines] /= layer.backoffs[context].clip(_TINY)
            # The shorter row will count this row's words again, by probabilities that do not apply to them.
            rivals[:, lines] -= _count(
                level.context, shorter[level.shorter] * offerable, context, bars[lines]
            )
    return rivals + _count(0, model.unigram * questions.offerable, 0, bars)


def _count(rows: Ints | int, values: Floats, wanted_rows: Ints | int, bars: Floats) -> Ints:
    """In each wanted row, how many values are above its bar, and how many reach it."""
    table = np.sort(pair(rows, _ordinals(values)))
    # Searching for keys in their own order keeps a large table in the processor's cache.
    keys, places = distinct(pair(wanted_rows, _ordinals(bars)))
    row_ends = table.searchsorted(keys | 0xFFFFFFFF)
    above, reaching = row_ends - table.searchsorted(keys, "right"), row_ends - table.searchsorted(keys)
    return np.array([above[places], reaching[places]])


def _ordinals(values: Floats) -> Ints:
    """Positive floats sort as their bits do. Single precision also absorbs the rounding in a bar."""
    return values.clip(max=1 / _TINY).astype(np.float32).view(np.int32)
