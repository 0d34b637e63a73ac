"""Which files under a folder are the writer's prose."""

import os
import re
import stat
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from foreword.decoding import decode
from foreword.text.document import LARGEST_DOCUMENT
from foreword.text.syntax import Syntax

MOST_ENTRIES = 200_000
_DEPENDENCY_FOLDERS = frozenset(
    (
        "node_modules",
        "bower_components",
        "vendor",
        "third_party",
        "site-packages",
        "venv",
        "__pycache__",
        "Pods",
    )
)
_MARKS_OF_A_TOOLS_FOLDER = frozenset(("pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"))
_NOT_PROSE = frozenset(("cmakelists.txt", "cmakecache.txt", "requirements.txt", "robots.txt"))


class File(NamedTuple):
    path: Path
    modified_ns: int
    size: int


class _Rules(NamedTuple):
    """The patterns of one .gitignore."""

    folder: str
    patterns: GitIgnoreSpec


def walk(root: Path, *, deep: bool = True) -> Iterator[File | None]:
    """The prose files, shallowest first. A None now and then lets the caller pause."""
    folders = deque([(str(root), _inherited_rules(root))])
    entries_left = MOST_ENTRIES
    while folders and entries_left > 0:
        folder, rules = folders.popleft()
        entries = _entries(folder)[:entries_left]
        entries_left -= len(entries)
        names = {entry.name for entry in entries}
        if names & _MARKS_OF_A_TOOLS_FOLDER and folder != str(root):
            continue
        if ".gitignore" in names:
            rules = [*_read_rules(Path(folder), ".gitignore"), *rules]
        for count, entry in enumerate(entries):
            if count % 50 == 0:
                yield None
            if entry.name.startswith("."):
                continue
            # No link is followed: one that leads inside would count its text twice.
            if entry.is_dir(follow_symlinks=False):
                if (
                    deep
                    and entry.name not in _DEPENDENCY_FOLDERS
                    and not _is_ignored(f"{entry.path}/", rules)
                ):
                    folders.append((entry.path, rules))
            elif _is_prose(entry) and not _is_ignored(entry.path, rules):
                yield describe(Path(entry.path))


def describe(path: Path) -> File | None:
    with suppress(OSError):
        status = path.lstat()
        if stat.S_ISREG(status.st_mode) and status.st_size <= LARGEST_DOCUMENT:
            return File(path, status.st_mtime_ns, status.st_size)
    return None


def read_text(path: Path) -> str:
    """A file's text; none if it is binary or cannot be read."""
    with suppress(OSError):
        if "\0" not in (text := decode(path.read_bytes())):
            return text
    return ""


def _is_prose(entry: os.DirEntry[str]) -> bool:
    return Syntax.of_file(entry.name) is not None and entry.name.lower() not in _NOT_PROSE


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(islice(entries, MOST_ENTRIES))
    except OSError:
        return []


def _inherited_rules(root: Path) -> list[_Rules]:
    """The rules from above a folder in its repository, nearest first."""
    rules: list[_Rules] = []
    for folder in (root, *root.parents):
        if folder != root:
            rules += _read_rules(folder, ".gitignore")
        if os.path.exists(folder / ".git"):  # noqa: PTH110 - never raises, as Path.exists can
            rules += _read_rules(folder, ".git/info/exclude")
            # To name an ignored folder is to ask for it.
            return [] if folder != root and _is_ignored(f"{root}/", rules) else rules
    return []


def _read_rules(folder: Path, name: str) -> list[_Rules]:
    if not describe(folder / name):
        return []
    patterns = GitIgnoreSpec.from_lines(filter(_is_pattern, read_text(folder / name).splitlines()))
    return [_Rules(os.path.join(folder, ""), patterns)]  # noqa: PTH118 - for the closing separator


def _is_pattern(line: str) -> bool:
    """Git passes over a malformed line, where pathspec would refuse the whole file."""
    try:
        GitIgnoreSpec.from_lines([line])
    except (ValueError, re.error):
        return False
    return True


def _is_ignored(path: str, rules: list[_Rules]) -> bool:
    verdicts = (patterns.check_file(path.removeprefix(folder)).include for folder, patterns in rules)
    return next((verdict for verdict in verdicts if verdict is not None), False)
