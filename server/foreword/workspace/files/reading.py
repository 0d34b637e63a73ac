"""Reading the writer's files, where a fault only means that there is less to learn from."""

import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from foreword.text.document import LARGEST_DOCUMENT
from foreword.workspace.files.decoding import decode, is_binary


class File(NamedTuple):
    path: Path
    modified_ns: int
    size: int


def describe(path: Path) -> File | None:
    """None for a link, a special file, or one that is too large."""
    with suppress(OSError):
        status = path.lstat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= LARGEST_DOCUMENT:
            return File(path, status.st_mtime_ns, status.st_size)
    return None


def read_text(path: Path) -> str:
    """A file's text; none if it is binary or cannot be read."""
    with suppress(OSError):
        if not is_binary(text := decode(path.read_bytes())):
            return text
    return ""
