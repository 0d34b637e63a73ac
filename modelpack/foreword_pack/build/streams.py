"""Sequences that can be read many times without being held in memory."""

import os
import pickle
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from foreword_pack.errors import UserError

T = TypeVar("T")


@dataclass(frozen=True)
class Recomputed(Generic[T]):
    """Makes its items again for each reader."""

    produce: Callable[[], Iterable[T]]

    def __iter__(self) -> Iterator[T]:
        return iter(self.produce())


class Spool(Generic[T]):
    """Keeps its items in a nameless temporary file, which even a killed process does not leave behind."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._offsets: list[int] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        self._offsets.append(self._file.seek(0, os.SEEK_END))
        try:
            with open(self._file.fileno(), "wb", closefd=False) as file:
                pickle.dump(item, file, pickle.HIGHEST_PROTOCOL)
        except OSError as error:
            cause = f"Cannot write scratch files in {tempfile.gettempdir()}: {error.strerror}."
            raise UserError(f"{cause} Make room there, or point TMPDIR at a freer disk.") from error

    def __iter__(self) -> Iterator[T]:
        for offset in self._offsets:
            with open(self._file.fileno(), "rb", closefd=False) as file:
                file.seek(offset)
                item = pickle.load(file)
            yield item
