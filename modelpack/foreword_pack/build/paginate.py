"""A model's shards as the pages of a pack."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from foreword_pack.build.arrays import Ints, high, low
from foreword_pack.build.model import Layer, Shard
from foreword_pack.pages import BACKOFFS, PROBABILITIES, Column, Page

# Contexts plus n-grams. Larger pages are written faster and pack better, and smaller ones are read faster.
_ENTRIES_A_PAGE = 640


class Paginator:
    """Takes a model's shards in turn, and numbers the contexts of each order across them."""

    def __init__(self, order: int, words: int) -> None:
        self._words = words
        self._contexts = [0] * order
        self.ngrams = [words] + [0] * (order - 1)

    def pages(self, shard: Shard) -> Iterator[tuple[int, list[tuple[int, bytes]]]]:
        """Each order, with the keys and blobs of its pages."""
        earlier_contexts = list(self._contexts)
        places_below = np.arange(self._words)
        for length, layer in enumerate(shard, 1):
            level = layer.level
            keys = (high(level.contexts) + earlier_contexts[length - 1]) * self._words + low(level.contexts)
            row_starts = np.append(0, np.bincount(level.context, minlength=len(keys)).cumsum())
            places = places_below[level.shorter]
            yield length + 1, list(_cut(layer, keys, row_starts, places, earlier_contexts[length]))
            places_below = np.arange(len(level)) - row_starts[level.context]
            self._contexts[length] += len(keys)
            self.ngrams[length] += len(level)


def _cut(
    layer: Layer, keys: Ints, row_starts: Ints, places: Ints, first_number: int
) -> Iterator[tuple[int, bytes]]:
    if not len(keys):
        return
    lengths = np.diff(row_starts)
    # Cutting where a row ends in a new stretch gives a long row a page that it starts.
    stretch = (row_starts[1:] + np.arange(len(keys))) // _ENTRIES_A_PAGE
    is_first = np.append(True, (stretch[1:] != stretch[:-1]) | (lengths[:-1] > _ENTRIES_A_PAGE))
    cuts = np.append(np.flatnonzero(is_first), len(keys))
    key_gaps = _narrowed(_gaps(keys, cuts[:-1], 0), cuts)
    row_lengths = _narrowed(lengths, cuts)
    place_gaps = _narrowed(_gaps(places, row_starts[:-1], places[row_starts[:-1]]), row_starts[cuts])
    backoffs = _slices(BACKOFFS.codes(layer.backoffs), cuts)
    probabilities = _slices(PROBABILITIES.codes(layer.probabilities), row_starts[cuts])
    numbers = (first_number + cuts[:-1]).tolist()
    pages = map(Page, numbers, key_gaps, row_lengths, backoffs, place_gaps, probabilities)
    for key, page in zip(keys[cuts[:-1]].tolist(), pages, strict=True):
        yield key, page.encode(key)


def _gaps(values: Ints, restarts: Ints, first_values: Ints | int) -> Ints:
    gaps = np.diff(values, prepend=0)
    gaps[restarts] = first_values
    return gaps


def _slices(column: Column, cuts: Ints) -> list[Column]:
    return [column[start:end] for start, end in pairwise(cuts.tolist())]


def _narrowed(values: Ints, cuts: Ints) -> Iterator[Column]:
    """Each page's part of a column, in the narrowest type that holds it."""
    largest = np.maximum.reduceat(values, cuts[:-1])
    widths = 1 << np.searchsorted([2**8, 2**16, 2**32], largest, side="right")
    columns = {width: values.astype(f"<u{width}") for width in np.unique(widths).tolist()}
    for width, (start, end) in zip(widths.tolist(), pairwise(cuts.tolist()), strict=True):
        yield columns[width][start:end]
