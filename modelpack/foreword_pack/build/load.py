"""A pack as a model again, for merging and exporting."""

from contextlib import closing
from pathlib import Path

import numpy as np

from foreword_pack.build.arrays import Ints, pair
from foreword_pack.build.model import Layer, Model, Shard
from foreword_pack.build.tables import with_estimated_shares
from foreword_pack.build.trie import Level
from foreword_pack.cache import open_database
from foreword_pack.database import Database
from foreword_pack.format import DAMAGE, PackError, PackInfo
from foreword_pack.pages import BACKOFFS, PROBABILITIES, Page


def load_pack(path: Path) -> tuple[Model, PackInfo]:
    """Reads and checks every row. It unpacks afresh, so that damage found is the pack's own."""
    with closing(open_database(path, afresh=True)) as database:
        try:
            shard = _read_layers(database)
        except DAMAGE as error:
            raise PackError.damaged(path, error) from error
    info, unigram = database.info, database.unigram.astype(np.float64)
    shards = [shard] if shard else []
    model = Model(
        database.vocabulary, info.order, unigram, shards, info.smoothing, info.normalized, info.tokens
    )
    return with_estimated_shares(model), info


def _read_layers(database: Database) -> Shard:
    size = len(database.vocabulary)
    probability_of, backoff_of = PROBABILITIES.values.astype(np.float64), BACKOFFS.values.astype(np.float64)
    shard: Shard = []
    words: Ints = np.arange(size, dtype=np.int32)
    row_bounds: Ints = np.array([0, size])
    for order in range(2, database.info.order + 1):
        keys, lengths, backoffs, place_gaps, probabilities = _columns(list(database.pages(order)))
        if (np.diff(keys, prepend=-1) <= 0).any() or (lengths <= 0).any() or lengths.sum() != len(place_gaps):
            raise ValueError("its rows are out of order")
        parents, oldest = np.divmod(keys, size)
        context = np.arange(len(keys), dtype=np.int32).repeat(lengths)
        starts = lengths.cumsum() - lengths
        places = place_gaps.cumsum()
        places -= (places - place_gaps)[starts][context]
        if (places >= np.diff(row_bounds)[parents][context]).any():
            raise ValueError("an id is out of range")
        shorter = (row_bounds[parents][context] + places).astype(np.int32)
        if (np.diff(pair(context, shorter)) <= 0).any():
            raise ValueError("a row repeats a word")
        words, row_bounds = words[shorter], np.append(starts, len(shorter))
        level = Level(pair(parents, oldest), context, words, shorter)
        shard.append(Layer(level, probability_of[probabilities], backoff_of[backoffs], shares=np.empty(0)))
    return shard


def _columns(pages: list[tuple[int, Page]]) -> list[Ints]:
    """The columns of all pages end to end, with keys in place of their gaps."""
    parts = [(key + page.key_gaps.cumsum(dtype=np.int64), *page[2:]) for key, page in pages]
    nothing = [np.empty(0, np.int64)] * 5
    return [np.concatenate(column, dtype=np.int64) for column in zip(nothing, *parts, strict=True)]
