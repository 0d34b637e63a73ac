"""Several models as one: their weighted mean on every n-gram that any of them lists."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Ints, Ngrams, sums, widen
from foreword_pack.build.model import Layer, Model, normalize, trie_of
from foreword_pack.build.trie import build_trie, match_contexts, spell_contexts, spell_ngrams
from foreword_pack.errors import UserError
from foreword_pack.format import MOST_WORDS
from foreword_pack.vocabulary import Vocabulary


def merge(models: Sequence[Model], weights: Sequence[float], vocabulary: Vocabulary | None = None) -> Model:
    """With a `vocabulary`, the result has exactly its words and forms. Otherwise it has those of all models."""
    if not all(model.normalized for model in models):
        raise UserError("Stupid back-off gives no probabilities to merge. Build with another smoothing.")
    vocabulary = vocabulary or merge_vocabularies([model.vocabulary for model in models], weights)
    parts = [_Part.of(model, weight, vocabulary) for model, weight in zip(models, weights, strict=True)]
    order = max(model.order for model in models)

    unigram = _mean(parts, np.arange(len(vocabulary), dtype=np.int32)[:, None])
    unigram /= unigram.sum()
    listed = [widen(ngrams, order) for part in parts for ngrams in part.ngrams()]
    trie, _ = build_trie(np.concatenate([np.empty((0, order), np.int32), *listed]))
    shard = [
        Layer(
            level,
            _mean(parts, ngrams),
            np.empty(0),
            sum(part.shares(contexts) for part in parts) / sum(weights),
        )
        for level, ngrams, contexts in zip(trie, spell_ngrams(trie), spell_contexts(trie), strict=True)
    ]
    shards = [normalize(shard, unigram)] if shard else []
    return Model(vocabulary, order, unigram, shards, "merged", tokens=sum(model.tokens for model in models))


def merge_vocabularies(vocabularies: Sequence[Vocabulary], weights: Sequence[float]) -> Vocabulary:
    """All the words, each written as in the vocabulary that contributes most of its uses."""
    words = sorted({word for vocabulary in vocabularies for word in vocabulary.words})
    if len(words) > MOST_WORDS:
        raise UserError(f"Together these have {len(words):,} words, and a pack holds {MOST_WORDS:,}.")
    places = {word: place for place, word in enumerate(words)}
    ids = [np.array([places[word] for word in vocabulary.words]) for vocabulary in vocabularies]
    uses = np.full((len(vocabularies), len(words)), -1.0)
    capitals = np.zeros(len(words))
    for own_uses, own_ids, vocabulary, weight in zip(uses, ids, vocabularies, weights, strict=True):
        own_uses[own_ids] = weight * vocabulary.frequencies
        capitals += sums(own_ids, own_uses[own_ids] * vocabulary.capital_shares, len(words))
    total = uses.clip(0).sum(axis=0)

    forms = [
        vocabularies[owner].forms[vocabularies[owner].id(word)]
        for word, owner in zip(words, uses.argmax(axis=0).tolist(), strict=True)
    ]
    pair_forms = {
        (int(ids[index][previous]), int(ids[index][word])): form
        for index in np.argsort(weights, kind="stable")
        for (previous, word), form in vocabularies[index].pair_forms.items()
    }
    capital_shares = np.divide(capitals, total, out=capitals, where=total > 0).clip(0, 1)
    return Vocabulary(
        words, forms, (total / total.sum()).astype(np.float32), capital_shares.astype(np.float32), pair_forms
    )


@dataclass(frozen=True)
class _Part:
    """One of the models, spoken to in the ids of the merged vocabulary."""

    model: Model
    weight: float
    own_ids: Ints  # by merged id, with UNKNOWN for a word it lacks
    knows: np.typing.NDArray[np.bool_]
    merged_ids: Ints  # by own id, with ABSENT for a word that is left out

    @classmethod
    def of(cls, model: Model, weight: float, merged: Vocabulary) -> "_Part":
        own = model.vocabulary
        knows = own.ids(merged.words, ABSENT) != ABSENT
        return cls(model.in_memory(), weight, own.ids(merged.words), knows, merged.ids(own.words, ABSENT))

    def ngrams(self) -> Iterator[Ngrams]:
        for shard in self.model.shards:
            for own in spell_ngrams(trie_of(shard)):
                ngrams = self.merged_ids[own]
                yield ngrams[(ngrams != ABSENT).all(axis=1)]

    def probabilities(self, ngrams: Ngrams) -> Floats:
        return self.model.probabilities(self.own_ids[ngrams]) * self.knows[ngrams[:, -1]]

    def shares(self, contexts: Ngrams) -> Floats:
        shares, length = np.zeros(len(contexts)), contexts.shape[1]
        own = np.where(self.knows[contexts], self.own_ids[contexts], ABSENT)
        for shard in self.model.shards if length < self.model.order else ():
            *_, (lines, indexes) = match_contexts(trie_of(shard), own)
            shares[lines] = shard[length - 1].shares[indexes]
        return self.weight * shares


def _mean(parts: Sequence[_Part], ngrams: Ngrams) -> Floats:
    """A model that does not know the word before has no say: it would only water down those that do."""
    mixed, total = np.zeros(len(ngrams)), np.zeros(len(ngrams))
    for part in parts:
        weight = part.weight * (part.knows[ngrams[:, -2]] if ngrams.shape[1] > 1 else 1)
        mixed += weight * part.probabilities(ngrams)
        total += weight
    return mixed / total
