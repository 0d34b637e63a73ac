"""Reading CMU Sphinx's binary trigram model, on which Sphinx's own converters abort.

The file is a trie that runs backwards: a unigram is the predicted word, and each child is one word
further back. Probabilities and back-off weights are logs to base 1.0001, quantised through three tables.
"""

import io
import struct
from dataclasses import replace
from pathlib import Path

import numpy as np

from foreword_pack.build.arrays import ABSENT, Ints, Ngrams, sums
from foreword_pack.build.model import Model, normalize
from foreword_pack.build.tables import Table, model_from_tables
from foreword_pack.tokens import BOUNDARY
from foreword_pack.vocabulary import Vocabulary

MODEL = "pocketsphinx/model/en-us/en-us.lm.bin"

_HEADER = struct.Struct("<19sB3I4x")
_UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("first_child", "<u4")])
_TABLE_BITS = 16
_BASE = np.float64(1.0001)


def read_sphinx(file: Path) -> tuple[list[str], list[Table]]:
    """The model's words, and its unigrams, bigrams and trigrams as indexes of those."""
    stream = io.BytesIO(file.read_bytes())
    _, _, words, bigrams, trigrams = _HEADER.unpack(stream.read(_HEADER.size))
    values = _BASE ** np.frombuffer(stream.read(3 * 4 << _TABLE_BITS), "<f4").reshape(3, -1)
    roots = np.frombuffer(stream.read((words + 1) * _UNIGRAM.itemsize), _UNIGRAM)
    word_bits = words.bit_length()
    second, backoff, probability, first_trigram = _unpack(
        stream, bigrams, [word_bits, _TABLE_BITS, _TABLE_BITS, trigrams.bit_length()]
    )
    first, trigram_probability = _unpack(stream, trigrams, [word_bits, _TABLE_BITS])
    spelled = stream.read()[4:].decode().split("\0")[:words]

    # The header counts a few bigrams too many, so the pointers decide how many there are.
    singles = np.arange(words, dtype=np.int32)[:, None]
    pairs = _extend(singles, roots["first_child"].astype(np.int64), second)
    triples = _extend(pairs, first_trigram[: len(pairs) + 1], first)
    return spelled, [
        Table(singles, _BASE ** roots["probability"][:words], _BASE ** roots["backoff"][:words]),
        Table(pairs, values[0][probability[: len(pairs)]], values[1][backoff[: len(pairs)]]),
        Table(triples, values[2][trigram_probability[: len(triples)]], np.ones(len(triples))),
    ]


def sphinx_model(words: list[str], tables: list[Table], vocabulary: Vocabulary) -> Model:
    """The same model over a pack's words. What it gave to other words goes to the back-off weights."""
    # Sphinx only starts a context with <s> and only predicts </s>. BOUNDARY does both.
    as_first = vocabulary.ids(({"<s>": BOUNDARY}.get(word, word) for word in words), ABSENT)
    as_middle = np.where(as_first == vocabulary.id(BOUNDARY), ABSENT, as_first)
    as_last = np.where(np.array(words) == "</s>", vocabulary.id(BOUNDARY), as_middle)
    adopted = []
    for table in tables:
        roles = [*[as_first, as_middle][: table.ngrams.shape[1] - 1], as_last]
        ngrams = np.column_stack([ids[column] for ids, column in zip(roles, table.ngrams.T, strict=True)])
        is_kept = (ngrams != ABSENT).all(axis=1)
        adopted.append(Table(ngrams[is_kept], table.probabilities[is_kept], table.backoffs[is_kept]))

    frequencies = sums(adopted[0].ngrams[:, 0], adopted[0].probabilities, len(vocabulary))
    model = model_from_tables(replace(vocabulary, frequencies=frequencies.astype(np.float32)), adopted)
    unigram = model.unigram / model.unigram.sum()
    return replace(model, unigram=unigram, shards=[normalize(shard, unigram) for shard in model.shards])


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


def _extend(parents: Ngrams, first_children: Ints, earlier_words: Ints) -> Ngrams:
    suffixes = np.repeat(parents, np.diff(first_children), axis=0)
    return np.column_stack([earlier_words[: len(suffixes)], suffixes]).astype(np.int32)
