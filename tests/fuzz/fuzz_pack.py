"""Whatever a page or a column holds under a good checksum, reading gives sound rows or a PackError."""

import sqlite3
import tempfile
from contextlib import closing, suppress
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
import zstandard

from foreword_pack.build import BuildOptions, build_pack, load
from foreword_pack.database import Database
from foreword_pack.format import DAMAGE
from foreword_pack.pages import seal, unseal
from foreword_pack.reader import Pack, PackError

PATH = Path("fuzzed")
COLUMNS = ("words", "forms", "frequencies", "capital_shares", "pairs", "pair_forms", "unigram")
# A table, its blob and which row.
CELLS = [
    *((f"order_{order}", "page", "true") for order in (2, 3)),
    *(("columns", "data", f"name = '{name}'") for name in COLUMNS),
]
SEEDS = [bytes([cell, 8, 1]) for cell in range(len(CELLS))]


@cache
def sound_pack():
    with tempfile.TemporaryDirectory() as folder:
        build_pack(["a b a b a B. b a a."], Path(folder, "pack"), BuildOptions(order=3))
        return zstandard.decompress(Path(folder, "pack").read_bytes())


def altered(data):
    """The first byte picks a cell. Each further pair is a place and a new byte, or 255 to cut it there."""
    table, blob, where = CELLS[data[0] % len(CELLS) if data else 0]
    connection = sqlite3.connect(":memory:")
    connection.deserialize(sound_pack())
    query = f"SELECT {blob}, {'key' if blob == 'page' else 0} FROM {table} WHERE {where}"
    sealed, key = connection.execute(query).fetchone()
    body = bytearray(unseal(sealed, key))
    for place, value in zip(data[1::2], data[2::2], strict=False):
        place %= len(body) + 1
        body[place : None if value == 255 else place + 1] = b"" if value == 255 else bytes([value])
    connection.execute(f"UPDATE {table} SET {blob} = ? WHERE {where}", [seal(bytes(body), key)])
    return connection


def check(data):
    with closing(altered(data)) as connection:
        read_everything(connection)


def read_everything(connection):
    try:
        database = Database(connection, PATH)
    except DAMAGE:
        return
    with suppress(PackError):
        pack = Pack(PATH, database)
        for context in product(range(len(pack.words)), repeat=2):
            rows = pack.rows(context)
            assert all(len(row.ids) and (np.diff(row.ids) > 0).all() for row in rows if row)
            assert np.isfinite(pack.distribution(rows)).all()
            assert pack.form_after(*context)
            assert np.isfinite(pack.after_each(context[0]) + pack.after_each(*context)).all()
        with patch.object(load, "open_database", return_value=database):
            load.load_pack(PATH)
