"""Reading CMU Sphinx's binary trigram model, on which Sphinx's own converters abort.

The file is a trie that runs backwards: a unigram is the predicted word, and each child is one word
further back. Probabilities and back-off weights are logs to base 1.0001, quantised through three tables.
"""

import io
import struct
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from foreword_pack.build.arrays import ABSENT, Floats, Ints, sums, widen
from foreword_pack.build.model import Layer, Model, normalize
from foreword_pack.build.trie import build_trie, spell_contexts
from foreword_pack.tokens import BOUNDARY
from foreword_pack.vocabulary import Vocabulary

MODEL = "pocketsphinx/model/en-us/en-us.lm.bin"

_HEADER = struct.Struct("<19sB3I4x")
_UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("first_child", "<u4")])
_TABLE_BITS = 16
_BASE = 1.0001


@dataclass(frozen=True)
class Listed:
    """The n-grams of one order: a row of word indices each, in reading order."""

    words: Ints
    probabilities: Floats


def sphinx_model(words: list[str], orders: list[Listed], vocabulary: Vocabulary) -> Model:
    """The same model over a pack's words. What it gave to other words goes to the back-off weights."""
    as_context = vocabulary.ids(words, ABSENT)  # its sentence start is spelled as ours
    as_successor = vocabulary.ids(({"</s>": BOUNDARY, "<s>": ""}.get(word, word) for word in words), ABSENT)
    ngrams, probabilities = [], []
    for listed in orders:
        ids = np.column_stack([as_context[listed.words[:, :-1]], as_successor[listed.words[:, -1]]])
        is_kept = (ids != ABSENT).all(axis=1) & (ids[:, 1:-1] != vocabulary.id(BOUNDARY)).all(axis=1)
        ngrams.append(ids[is_kept])
        probabilities.append(listed.probabilities[is_kept])

    unigram = sums(ngrams[0][:, 0], probabilities[0], len(vocabulary))
    unigram /= unigram.sum()
    trie, places = build_trie(np.concatenate([widen(ids, len(orders)) for ids in ngrams[1:]]))
    model = Model(replace(vocabulary, frequencies=unigram.astype(np.float32)), 1, unigram, [], "sphinx")
    layers: list[Layer] = []
    for level, contexts, (_, indexes), own in zip(
        trie, spell_contexts(trie), places, probabilities[1:], strict=True
    ):
        # The chain rule tells how common a context is, and needs only the layers below.
        shares = np.prod([model.probabilities(contexts[:, : end + 1]) for end in range(model.order)], axis=0)
        layers = normalize(
            [*layers, Layer(level, sums(indexes, own, len(level)), np.empty(0), shares)], unigram
        )
        model = replace(model, order=model.order + 1, shards=[layers])
    return model


def read_sphinx(file: Path) -> tuple[list[str], list[Listed]]:
    """The model's words, and its unigrams, bigrams and trigrams."""
    stream = io.BytesIO(file.read_bytes())
    _, _, words, bigrams, trigrams = _HEADER.unpack(stream.read(_HEADER.size))
    tables = np.frombuffer(stream.read(3 * 4 << _TABLE_BITS), "<f4").reshape(3, -1).astype(np.float64)
    roots = np.frombuffer(stream.read((words + 1) * _UNIGRAM.itemsize), _UNIGRAM)
    word_bits = words.bit_length()
    second, _, probability, first_trigram = _unpack(
        stream, bigrams, [word_bits, _TABLE_BITS, _TABLE_BITS, trigrams.bit_length()]
    )
    first, trigram_probability = _unpack(stream, trigrams, [word_bits, _TABLE_BITS])
    vocabulary = stream.read()[4:].decode().split("\0")[:words]

    # The header counts a few bigrams too many, so the pointers decide how many there are.
    singles = np.arange(words)[:, None]
    pairs = _extend(singles, roots["first_child"].astype(np.int64), second)
    triples = _extend(pairs, first_trigram[: len(pairs) + 1], first)
    return vocabulary, [
        Listed(singles, _BASE ** roots["probability"][:words].astype(np.float64)),
        Listed(pairs, _BASE ** tables[0][probability[: len(pairs)]]),
        Listed(triples, _BASE ** tables[2][trigram_probability[: len(triples)]]),
    ]


def _unpack(stream: io.BytesIO, count: int, widths: list[int]) -> list[Ints]:
    """The columns of a bit-packed array, which has one closing record and eight bytes of padding."""
    packed = stream.read(((count + 1) * sum(widths) + 7) // 8 + 8)
    windows = np.ndarray(len(packed) - 7, "<i8", packed, strides=1)  # eight bytes from every byte on
    starts = np.arange(count + 1) * sum(widths)
    columns = []
    for width in widths:
        columns.append((windows[starts // 8] >> starts % 8) & ((1 << width) - 1))
        starts += width
    return columns


def _extend(parents: Ints, first_children: Ints, earlier_words: Ints) -> Ints:
    suffixes = np.repeat(parents, np.diff(first_children), axis=0)
    return np.column_stack([earlier_words[: len(suffixes)], suffixes])
