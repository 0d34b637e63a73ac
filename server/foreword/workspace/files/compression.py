"""Files that are compressed or not, as their names say."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, BinaryIO

import zstandard

# What reading a damaged file raises, besides OSError.
DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zstandard.ZstdError)

_ZSTD_INPUT_BYTES = 2**12  # few, because they are unpacked at one go, to up to 32,000 times as many


class _ZstdReader(io.RawIOBase):
    """Unlike zstandard's own reader, it notices a file that is cut short."""

    def __init__(self, file: IO[bytes]) -> None:
        self._chunks, self._unread = _unpack_frames(file), memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        unread = self._unread or memoryview(next(filter(None, self._chunks), b""))
        size = min(len(buffer), len(unread))
        buffer[:size], self._unread = unread[:size], unread[size:]
        return size


def _unpack_frames(file: IO[bytes]) -> Iterator[bytes]:
    data = file.read(_ZSTD_INPUT_BYTES)
    while data:
        frame = zstandard.ZstdDecompressor().decompressobj()
        while not frame.eof:
            if not data:
                raise EOFError("it is cut short")
            yield frame.decompress(data)
            data = frame.unused_data or file.read(_ZSTD_INPUT_BYTES)


def _open_zstd(file: BinaryIO, mode: str) -> IO[bytes]:
    if mode == "rb":
        return io.BufferedReader(_ZstdReader(file))
    return io.BufferedWriter(zstandard.open(file, "wb", closefd=False))


_OPENERS: dict[str, Callable[..., Any]] = {
    ".gz": gzip.open,
    ".bz2": bz2.open,
    ".xz": lzma.open,
    ".zst": _open_zstd,
}


def through_compression(file: IO[bytes], path: Path, mode: str) -> IO[bytes]:
    """The file itself, or a layer over it that does the compression which `path` names."""
    opener = _OPENERS.get(path.suffix.lower())
    return opener(file, mode) if opener else file


def uncompressed_name(name: str) -> str:
    path = Path(name)
    return path.stem if path.suffix.lower() in _OPENERS else name
