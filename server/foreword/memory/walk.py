"""Which files under a folder are the writer's prose."""

import os
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from foreword.memory.files import File, describe
from foreword.memory.gitignore import inherited_rules, is_ignored, read_rules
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


def walk(root: Path, *, deep: bool = True) -> Iterator[File | None]:
    """The prose files, shallowest first. A None now and then lets the caller pause."""
    folders = deque([(str(root), inherited_rules(root))])
    entries_left = MOST_ENTRIES
    while folders and entries_left > 0:
        folder, rules = folders.popleft()
        entries = _entries(folder)[:entries_left]
        entries_left -= len(entries)
        names = {entry.name for entry in entries}
        if names & _MARKS_OF_A_TOOLS_FOLDER and folder != str(root):
            continue
        if ".gitignore" in names:
            rules = [*read_rules(Path(folder), ".gitignore"), *rules]
        for count, entry in enumerate(entries):
            if count % 50 == 0:
                yield None
            if entry.name.startswith("."):
                continue
            # No link is followed: one that leads inside would count its text twice.
            if entry.is_dir(follow_symlinks=False):
                if deep and entry.name not in _DEPENDENCY_FOLDERS and not is_ignored(f"{entry.path}/", rules):
                    folders.append((entry.path, rules))
            elif _is_prose(entry) and not is_ignored(entry.path, rules):
                yield describe(Path(entry.path))


def _is_prose(entry: os.DirEntry[str]) -> bool:
    return Syntax.of_file(entry.name) is not None and entry.name.lower() not in _NOT_PROSE


def _entries(folder: str) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(islice(entries, MOST_ENTRIES))
    except OSError:
        return []
