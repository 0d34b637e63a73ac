"""A model as a pack file, written whole or not at all. The same model gives the same bytes."""

import json
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import sqlite_utils
import zstandard

from foreword_pack.build.model import Model
from foreword_pack.build.paginate import Paginator
from foreword_pack.build.prune import prune_by_worth, worth
from foreword_pack.errors import UserError
from foreword_pack.files import replacing
from foreword_pack.format import APPLICATION_ID, LARGEST_UNPACKED, VERSION, PackInfo, page_table
from foreword_pack.pages import seal
from foreword_pack.vocabulary import encode_shares

_CLOSE_ENOUGH = 0.98  # of a size budget
_MOST_TRIES = 8
_SAMPLES_A_LAYER = 20_000


@dataclass(frozen=True)
class WriteOptions:
    language: str = ""
    sources: tuple[str, ...] = ()
    licences: tuple[str, ...] = ()
    max_bytes: int | None = None  # prune until the file is no larger
    compression: int = 3  # zstd's level


def write_pack(model: Model, output: Path, options: WriteOptions) -> PackInfo:
    try:
        if options.max_bytes is not None:
            return _write_within(model, output, options, options.max_bytes)
        with replacing(output) as draft:
            return _write(model, draft, options)
    except (OSError, sqlite3.OperationalError) as error:
        cure = f"It needs room and permission there and in {tempfile.gettempdir()}."
        raise UserError(
            f"Cannot write {output}: {getattr(error, 'strerror', None) or error}. {cure}"
        ) from error


def _write_within(model: Model, output: Path, options: WriteOptions, budget: int) -> PackInfo:
    """A pack's size is known only once it is compressed, so this closes in on the budget by trial."""
    thresholds, ranks = _rank_by_worth(model)
    with (
        replacing(output) as best,
        tempfile.TemporaryDirectory(dir=output.parent, prefix=".foreword-") as folder,
    ):
        trial = Path(folder, "trial")
        info = _write(prune_by_worth(model, np.inf), best, options)
        fits, fitting_size = 0.0, best.stat().st_size
        if fitting_size > budget:
            raise UserError(
                f"The words alone take {fitting_size:,} bytes. Allow a larger size, or keep fewer words."
            )
        too_many, kept = ranks[-1] + 1, min(ranks[-1], (budget - fitting_size) / 3)
        smallest = fitting_size
        for _ in range(_MOST_TRIES):
            threshold = thresholds[ranks.searchsorted(kept)] if kept < ranks[-1] else -np.inf
            trial_info = _write(prune_by_worth(model, threshold), trial, options)
            size = trial.stat().st_size
            if size <= budget:
                fits, info = kept, trial_info
                trial.replace(best)
                if size >= _CLOSE_ENOUGH * budget or kept == ranks[-1]:
                    break
            else:
                too_many = kept
            aim = (1 + _CLOSE_ENOUGH) / 2 * budget
            kept = min(ranks[-1], kept * (aim - smallest) / max(1, size - smallest))
            if not fits < kept < too_many:
                kept = (fits + too_many) / 2
        return info


def _rank_by_worth(model: Model) -> tuple[np.typing.NDArray[np.float64], np.typing.NDArray[np.float64]]:
    """A falling sample of the n-grams' worth, and about how many n-grams are worth as much as each."""
    samples, weights = [np.array([np.inf])], [np.zeros(1)]
    for shard in model.shards:
        for values in worth(model, shard):
            step = 1 + len(values) // _SAMPLES_A_LAYER
            samples.append(values[::step].copy())
            weights.append(np.full(len(samples[-1]), step))
    sample = np.concatenate(samples)
    falling = np.argsort(-sample, kind="stable")
    return sample[falling], np.concatenate(weights)[falling].cumsum()


def _write(model: Model, output: Path, options: WriteOptions) -> PackInfo:
    with tempfile.TemporaryDirectory(prefix="foreword-") as folder:
        unpacked = Path(folder, "pack.sqlite")
        with closing(sqlite_utils.Database(unpacked)) as database:
            info = _fill(database, model, options)
        size = unpacked.stat().st_size
        if size > LARGEST_UNPACKED:
            raise UserError(f"A pack may unpack to {LARGEST_UNPACKED:,} bytes, not {size:,}. Prune this one.")
        compressor = zstandard.ZstdCompressor(options.compression, write_checksum=True, threads=-1)
        with unpacked.open("rb") as source, output.open("wb") as target:
            compressor.copy_stream(source, target, size)
    return info


def _fill(database: sqlite_utils.Database, model: Model, options: WriteOptions) -> PackInfo:
    database.executescript(
        f"""
        PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;
        PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION};
        """
    )
    columns = {**model.vocabulary.encode(), "unigram": encode_shares(model.unigram)}
    database.table("columns").insert_all(
        ({"name": name, "data": seal(data)} for name, data in columns.items()), pk="name"
    )
    for order in range(2, model.order + 1):
        database.create_table(page_table(order), {"key": int, "page": bytes}, pk="key")
    paginator = Paginator(model.order, len(model.vocabulary))
    for shard in model.shards:
        for order, pages in paginator.pages(shard):
            with database.conn:
                database.conn.executemany(f"INSERT INTO {page_table(order)} VALUES (?, ?)", pages)
    info = PackInfo(
        model.order,
        model.smoothing,
        model.normalized,
        model.tokens,
        paginator.ngrams,
        options.language,
        list(options.sources),
        list(options.licences),
    )
    rows = ({"key": key, "value": json.dumps(value)} for key, value in asdict(info).items())
    database.table("metadata").insert_all(rows, pk="key")
    return info
