"""One of the models in the blend, asked only which word comes next, given that a word does."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from foreword_pack.build.arrays import Floats, Mask, Ngrams, high
from foreword_pack.build.model import Model, Shard, trie_of
from foreword_pack.build.trie import match_contexts

_TRAITS_A_LENGTH = 3
_TYPICAL_TOKENS = 1e7  # turns a share into something like a count
_TYPICAL_TRAIT = 4  # the gate learns best from inputs near one


class Reading(NamedTuple):
    """What an expert makes of some contexts, one a line."""

    evidence: Floats  # how well it knows each length of the context
    word_mass: Floats  # the probability that a word follows, and not a mark or a number
    shares: Floats  # of its text's positions that the context precedes


@dataclass(frozen=True, eq=False)
class Expert:
    model: Model
    is_word: Mask
    word_masses: list[list[Floats]]  # by shard, layer and context
    evidence: list[list[Floats]]

    @classmethod
    def of(cls, model: Model, is_word: Mask) -> Self:
        model = model.in_memory()
        masses = [_word_masses(shard, model.unigram, is_word) for shard in model.shards]
        return cls(model, is_word, masses, [_evidence(shard) for shard in model.shards])

    def read(self, contexts: Ngrams) -> Reading:
        lines, lengths = len(contexts), self.model.order - 1
        evidence = np.zeros((lines, lengths, _TRAITS_A_LENGTH), np.float32)
        word_mass, shares = np.full(lines, self.model.unigram @ self.is_word), np.zeros(lines)
        for shard, masses, traits in zip(self.model.shards, self.word_masses, self.evidence, strict=True):
            for level, (found, indexes) in enumerate(match_contexts(trie_of(shard), contexts)):
                evidence[found, level] = traits[level][indexes]
                word_mass[found] = masses[level][indexes]
                if level + 1 == contexts.shape[1]:
                    shares[found] = shard[level].shares[indexes]
        return Reading(evidence.reshape(lines, -1), word_mass, shares)


def _word_masses(shard: Shard, unigram: Floats, is_word: Mask) -> list[Floats]:
    masses, shorter_mass, shorter = [], np.array([unigram @ is_word]), unigram
    for layer in shard:
        level = layer.level
        counted = is_word[level.word]
        unlisted = shorter_mass[high(level.contexts)] - level.total(shorter[level.shorter] * counted)
        shorter_mass = level.total(layer.probabilities * counted) + layer.backoffs * unlisted.clip(0)
        shorter = layer.probabilities
        masses.append(shorter_mass)
    return masses


def _evidence(shard: Shard) -> list[Floats]:
    """For each context: how common it is, how many words follow it, and how sure it is of them."""
    return [
        np.column_stack(
            [
                np.log1p(layer.shares * _TYPICAL_TOKENS),
                np.log1p(np.bincount(layer.level.context, minlength=len(layer.shares))),
                -np.log(layer.backoffs.clip(1e-3)),
            ]
        ).astype(np.float32)
        / _TYPICAL_TRAIT
        for layer in shard
    ]
