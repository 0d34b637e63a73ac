"""Files that are compressed or not, as their names say."""

import bz2
import gzip
import lzma
import sys
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd  # unlike zstandard's reader, it notices a file that is cut short

# What reading a damaged file raises, besides OSError.
DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zstd.ZstdError)

_OPENERS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": zstd.open,
}


def through_compression(file: IO[bytes], path: Path, mode: str) -> IO[bytes]:
    """The file itself, or a layer over it that does the compression which `path` names."""
    opener = _OPENERS.get(path.suffix.lower())
    return opener(file, mode) if opener else file


def uncompressed_name(name: str) -> str:
    path = Path(name)
    return path.stem if path.suffix.lower() in _OPENERS else name
