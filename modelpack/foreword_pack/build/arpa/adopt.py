"""Another toolkit's model in our tokens: case folded, numbers as NUMBER, and debris as UNKNOWN."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from foreword_pack.build.arpa.parse import END, START, parse_arpa
from foreword_pack.build.arrays import Floats, Ints, sums, widen
from foreword_pack.build.case import Spellings
from foreword_pack.build.model import Layer, Model, context_sums, normalize, rescaled, trie_of
from foreword_pack.build.tables import Table, model_from_tables
from foreword_pack.build.trie import build_trie, match_contexts, spell_contexts, spell_ngrams
from foreword_pack.tokens import BOUNDARY, UNKNOWN, fold, is_word, tokenize
from foreword_pack.vocabulary import RESERVED, Vocabulary

_TOLERANCE = 0.1  # a pack's own rounding comes back in its export
_TINY = 1e-99


def import_arpa(blocks: Iterable[str], name: str) -> Model:
    """`blocks` is the file's text, cut at line ends, and `name` is what errors call it."""
    words, tables = parse_arpa(blocks, name)
    words, tables = _with_one_boundary(words, tables)
    tokens = [_as_token(word) for word in words]
    vocabulary = _describe(tokens, tables[0].probabilities)
    ids = vocabulary.ids(map(fold, tokens))
    if len(np.unique(ids)) == len(ids):
        model = model_from_tables(vocabulary, [replace(table, ngrams=ids[table.ngrams]) for table in tables])
        return replace(model, normalized=_sums_to_one(model))
    frequencies = tables[0].probabilities.astype(np.float32)
    foreign = model_from_tables(Vocabulary(words, words, frequencies, frequencies), tables)
    return _conflate(rescaled(foreign), ids, vocabulary)


def _with_one_boundary(words: list[str], tables: list[Table]) -> tuple[list[str], list[Table]]:
    """START, which is only ever a context, and END, which is only ever predicted, become one word."""
    is_start, is_end = (np.array([word == mark for word in words]) for mark in (START, END))
    is_plain = ~(is_start | is_end)
    ids = np.where(is_plain, is_plain.cumsum(), 0).astype(np.int32)
    unigrams, *longer = tables
    joined = [
        Table(
            np.arange(is_plain.sum() + 1, dtype=np.int32)[:, None],
            np.append(unigrams.probabilities[is_end].sum() + _TINY, unigrams.probabilities[is_plain]),
            np.append(unigrams.backoffs[is_start].prod(), unigrams.backoffs[is_plain]),
        )
    ]
    for table in longer:
        is_sound = ~(is_start[table.ngrams[:, 1:]].any(axis=1) | is_end[table.ngrams[:, :-1]].any(axis=1))
        joined.append(
            Table(ids[table.ngrams[is_sound]], table.probabilities[is_sound], table.backoffs[is_sound])
        )
    return [BOUNDARY, *(word for word in words if word not in (START, END))], joined


def _as_token(word: str) -> str:
    if word.lower() in RESERVED:
        return word.lower()
    tokens = [token for token in tokenize(word) if token != BOUNDARY]
    return tokens[0] if len(tokens) == 1 else UNKNOWN


def _describe(tokens: list[str], probabilities: Floats) -> Vocabulary:
    """ARPA holds no counts, so the lowest order stands in for them."""
    plain = Vocabulary.of({*map(fold, tokens), *RESERVED})
    ids = plain.ids(map(fold, tokens))
    has_case = any(token.islower() for token in tokens if is_word(token))  # speech models are all in capitals
    spellings = Spellings(tokens, ids, np.ceil(probabilities * 2**40).astype(np.int64) * has_case)
    return replace(
        plain,
        forms=spellings.forms(plain.words),
        frequencies=(sums(ids, probabilities, len(plain)) / probabilities.sum()).astype(np.float32),
        capital_shares=spellings.capital_shares(len(plain)),
    )


def _sums_to_one(model: Model) -> bool:
    return all(abs(totals - 1).mean() < _TOLERANCE for totals in context_sums(model) if len(totals))


def _conflate(model: Model, ids: Ints, vocabulary: Vocabulary) -> Model:
    """Words that become one add their probabilities. Contexts that do so mix by their shares of the text."""
    unigram = sums(ids, model.unigram, len(vocabulary))
    shards = []
    for shard in model.shards:
        ngrams = [widen(ids[own].astype(np.int32), model.order) for own in spell_ngrams(trie_of(shard))]
        trie, places = build_trie(np.concatenate(ngrams))
        layers = []
        for old, old_contexts, level, (_, indexes) in zip(
            shard, spell_contexts(trie_of(shard)), trie, places, strict=True
        ):
            *_, (_, contexts) = match_contexts(trie, ids[old_contexts].astype(np.int32))
            old_shares = old.shares.clip(_TINY)
            shares = sums(contexts, old_shares, len(level.contexts))
            joint = sums(indexes, old_shares[old.level.context] * old.probabilities, len(level))
            layers.append(Layer(level, joint / shares[level.context], np.empty(0), shares))
        shards.append(normalize(layers, unigram))
    return replace(model, vocabulary=vocabulary, unigram=unigram, shards=shards)
