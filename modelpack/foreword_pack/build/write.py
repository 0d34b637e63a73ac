"""A model as a pack file, written whole or not at all. The same model gives the same bytes."""

import json
import sqlite3
import tempfile
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import sqlite_utils
import zstandard

from foreword_pack.build.budget import write_within
from foreword_pack.build.model import Model
from foreword_pack.build.paginate import Paginator
from foreword_pack.errors import UserError
from foreword_pack.files import replacing
from foreword_pack.format import APPLICATION_ID, LARGEST_UNPACKED, VERSION, PackInfo, page_table
from foreword_pack.pages import seal
from foreword_pack.vocabulary import encode_shares


@dataclass(frozen=True)
class WriteOptions:
    language: str = ""
    sources: tuple[str, ...] = ()
    licences: tuple[str, ...] = ()
    max_bytes: int | None = None  # prune until the file is no larger
    compression: int = 3  # zstd's level


def write_pack(model: Model, output: Path, options: WriteOptions) -> PackInfo:
    try:
        with replacing(output) as draft:
            if options.max_bytes is None:
                return _write(model, draft, options)
            return write_within(options.max_bytes, model, draft, partial(_write, options=options))
    except (OSError, sqlite3.OperationalError) as error:
        cure = f"It needs room and permission there and in {tempfile.gettempdir()}."
        raise UserError(
            f"Cannot write {output}: {getattr(error, 'strerror', None) or error}. {cure}"
        ) from error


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
