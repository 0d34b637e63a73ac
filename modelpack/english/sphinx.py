"""Reading CMU Sphinx's binary trigram model, on which Sphinx's own converters abort.

The file is a trie that runs backwards: a unigram is the predicted word, and each child is one word
further back. Probabilities and backoff weights are logs to base 1.0001, quantised through three tables.
"""

import io
import struct
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

MODEL = "pocketsphinx/model/en-us/en-us.lm.bin"

_HEADER = struct.Struct("<19sB3I4x")
_UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("first_child", "<u4")])
_TABLE_BITS = 16
_TO_LOG10 = np.log10(1.0001)

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Ngrams:
    """The n-grams of one order: a row of word indices each, in reading order, with log10 weights."""

    words: Integers
    probabilities: Floats
    backoffs: Floats


def read_sphinx(file: Path) -> tuple[list[str], list[Ngrams]]:
    """The model's words, and its unigrams, bigrams and trigrams."""
    stream = io.BytesIO(file.read_bytes())
    _, _, words, bigrams, trigrams = _HEADER.unpack(stream.read(_HEADER.size))
    tables = np.frombuffer(stream.read(3 * 4 << _TABLE_BITS), "<f4").reshape(3, -1) * _TO_LOG10
    roots = np.frombuffer(stream.read((words + 1) * _UNIGRAM.itemsize), _UNIGRAM)
    word_bits = words.bit_length()
    second, backoff, probability, first_trigram = _unpack(
        stream, bigrams, [word_bits, _TABLE_BITS, _TABLE_BITS, trigrams.bit_length()]
    )
    first, trigram_probability = _unpack(stream, trigrams, [word_bits, _TABLE_BITS])
    vocabulary = stream.read()[4:].decode().split("\0")[:words]

    # The header counts a few bigrams too many, so the pointers decide how many there are.
    singles = np.arange(words)[:, None]
    pairs = _extend(singles, roots["first_child"].astype(np.int64), second)
    triples = _extend(pairs, first_trigram[: len(pairs) + 1], first)
    return vocabulary, [
        Ngrams(singles, roots["probability"][:words] * _TO_LOG10, roots["backoff"][:words] * _TO_LOG10),
        Ngrams(pairs, tables[0][probability[: len(pairs)]], tables[1][backoff[: len(pairs)]]),
        Ngrams(triples, tables[2][trigram_probability[: len(triples)]], np.zeros(len(triples))),
    ]


def _unpack(stream: io.BytesIO, count: int, widths: list[int]) -> list[Integers]:
    """The columns of a bit-packed array, which has one closing record and eight bytes of padding."""
    packed = stream.read(((count + 1) * sum(widths) + 7) // 8 + 8)
    windows = np.ndarray(len(packed) - 7, "<i8", packed, strides=1)  # eight bytes from every byte on
    starts = np.arange(count + 1) * sum(widths)
    columns = []
    for width in widths:
        columns.append((windows[starts // 8] >> starts % 8) & ((1 << width) - 1))
        starts += width
    return columns


def _extend(parents: Integers, first_children: Integers, earlier_words: Integers) -> Integers:
    suffixes = np.repeat(parents, np.diff(first_children), axis=0)
    return np.column_stack([earlier_words[: len(suffixes)], suffixes])
