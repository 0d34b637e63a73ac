"""Array types, and the operations on them that numpy lacks."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

# N-grams, one a line, as ids in the order of the text. A shorter one has ABSENT at its left.
Ngrams = NDArray[np.int32]
ABSENT = -1


def pair(high: Ints | int, low: Ints) -> Ints:
    """Two numbers in one, which sorts by the first and then by the second."""
    return np.left_shift(high, 32, dtype=np.int64) + low


def high(pairs: Ints) -> Ints:
    return pairs >> 32


def low(pairs: Ints) -> Ints:
    return pairs & 0xFFFFFFFF


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """The sorted distinct keys, and each key's place among them. Sorted keys take a much faster path."""
    if (keys[1:] < keys[:-1]).any():
        return np.unique(keys, return_inverse=True)
    is_new = np.ones(len(keys), np.bool_)
    is_new[1:] = keys[1:] != keys[:-1]
    return keys[is_new], is_new.cumsum() - 1


def find(table: Ints, keys: Ints) -> Ints:
    """Each key's place in a sorted table, or ABSENT."""
    if not len(table):
        return np.full(len(keys), ABSENT)
    places = table.searchsorted(keys).clip(max=len(table) - 1)
    return np.where(table[places] == keys, places, ABSENT)


def sums(groups: Ints, values: Ints | Floats, length: int) -> Floats:
    return np.bincount(groups, values, length).astype(np.float64, copy=False)


def widen(ngrams: Ngrams, order: int) -> Ngrams:
    return np.pad(ngrams, ((0, 0), (order - ngrams.shape[1], 0)), constant_values=ABSENT)
