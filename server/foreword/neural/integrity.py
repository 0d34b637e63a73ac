"""Whether a stored model's files are still as they were written."""

import zlib
from contextlib import suppress
from pathlib import Path

from foreword.neural.architecture import CONFIG_FILE
from foreword.neural.network import GRAPH_FILE, WEIGHTS_FILE
from foreword.neural.tokenizer import TOKENIZER_FILE
from foreword_pack.files import replacing

CHECKSUMS_FILE = "checksums.txt"

_FILES = CONFIG_FILE, TOKENIZER_FILE, GRAPH_FILE, WEIGHTS_FILE
_BLOCK_BYTES = 2**20


def verify(folder: Path) -> None:
    """Raises for a damaged model. One that has no checksums yet gets them, if its weights are sound."""
    record = folder / CHECKSUMS_FILE
    checksums = "".join(f"{_checksum(folder / name):08x} {name}\n" for name in _FILES).encode()
    if record.exists():
        if record.read_bytes() != checksums:
            raise ValueError("its files have changed")
        return
    from foreword.neural.graph import check_weights  # slow to import, and needed only once

    check_weights(folder)
    with suppress(OSError), replacing(record) as draft:  # a read-only store still serves
        draft.write_bytes(checksums)


def _checksum(path: Path) -> int:
    """A CRC finds accidents as well as a hash does, and is quick enough for every start."""
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return checksum
