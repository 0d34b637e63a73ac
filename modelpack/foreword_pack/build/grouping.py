"""The one step that needs all the text at once: DuckDB groups and sorts the n-grams, on disk if it must."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import duckdb
import numpy as np

from foreword_pack.build.arrays import ABSENT, Ints, Ngrams
from foreword_pack.errors import UserError

DEFAULT_MEMORY = 2 * 10**9

Batch = tuple[Ngrams, Ints]  # n-grams and their counts

_TOKENS_A_SHARD = 1_000_000
_DUCKDB_SHARE = 0.4  # of the memory; it overshoots its limit, and the words need room too
_MEMORY_A_THREAD = 250 * 10**6


def group(batches: Iterable[Batch], order: int, uses: Ints, memory: int) -> Iterator[Batch]:
    """The distinct n-grams with their total counts, shard by shard, in the trie's order.

    `uses` holds each id's count, by which the shards are cut.
    """
    packing = _Packing(order, len(uses))
    keys = ", ".join(packing.keys)
    with _scratch_database(memory) as database:
        database.execute(f"CREATE TABLE uses ({', '.join(f'{key} BIGINT' for key in packing.keys)}, n INT)")
        for ngrams, counts in batches:
            database.register("batch", {**packing.pack(ngrams), "n": counts})
            database.execute("INSERT INTO uses FROM batch")
        database.execute(
            f"CREATE TABLE counts AS SELECT {keys}, sum(n)::INT AS n FROM uses GROUP BY ALL ORDER BY {keys}"
        )
        database.execute("DROP TABLE uses")
        for bounds in pairwise(map(packing.first_key, _cuts(uses))):
            found = database.execute("FROM counts WHERE key0 >= ? AND key0 < ?", bounds).fetchnumpy()
            yield packing.unpack(found), np.asarray(found.pop("n"))


def _cuts(uses: Ints) -> list[int]:
    """The ids at which shards start. They depend on the text alone, so that the pack's bytes do too."""
    starts = np.flatnonzero(np.diff(uses.cumsum() // _TOKENS_A_SHARD)) + 1
    return [0, *starts.tolist(), len(uses)]


class _Packing:
    """An n-gram as one or two integers that sort in the trie's order, which halves DuckDB's work."""

    def __init__(self, order: int, ids: int) -> None:
        self._bits = (ids - ABSENT).bit_length()
        columns, each = [*reversed(range(order - 1)), order - 1], 63 // self._bits
        self.keys = {f"key{start // each}": columns[start : start + each] for start in range(0, order, each)}
        self._order = order

    def first_key(self, last_context_word: int) -> int:
        return (last_context_word - ABSENT) << self._bits * (len(self.keys["key0"]) - 1)

    def pack(self, ngrams: Ngrams) -> dict[str, Ints]:
        packed: dict[str, Ints] = {key: np.zeros(len(ngrams), np.int64) for key in self.keys}
        for key, columns in self.keys.items():
            for column in columns:
                packed[key] <<= self._bits
                packed[key] += ngrams[:, column] - ABSENT
        return packed

    def unpack(self, packed: dict[str, Ints]) -> Ngrams:
        ngrams = np.empty((len(packed["key0"]), self._order), np.int32, order="F")
        for key, columns in self.keys.items():
            values = packed.pop(key)
            for column in reversed(columns):
                ngrams[:, column] = values & (2**self._bits - 1)
                values >>= self._bits
        ngrams += ABSENT
        return ngrams


@contextmanager
def _scratch_database(memory: int) -> Iterator[duckdb.DuckDBPyConnection]:
    limit = int(memory * _DUCKDB_SHARE)
    with tempfile.TemporaryDirectory(prefix="foreword-") as folder, duckdb.connect() as database:
        database.execute("SET enable_progress_bar = false")
        database.execute("SET temp_directory = ?", [folder])
        database.execute("SET memory_limit = ?", [f"{limit}B"])
        database.execute(
            "SET threads = least(current_setting('threads'), ?)", [max(1, limit // _MEMORY_A_THREAD)]
        )
        try:
            yield database
        except (duckdb.IOException, duckdb.OutOfMemoryException) as error:
            cause = str(error).partition("\n")[0]
            raise UserError(
                f"Counting ran out of room ({cause}). Allow more --memory, or point TMPDIR at a freer disk."
            ) from error
        except (RuntimeError, duckdb.Error) as error:
            if "interrupt" in str(error).lower():  # how DuckDB passes on Ctrl-C
                raise KeyboardInterrupt from error
            raise
