"""Which files under a folder are the writer's prose."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from foreword.text.syntax import Syntax
from foreword.workspace.files.gitignore import Rules
from foreword.workspace.files.names import may_teach
from foreword.workspace.files.reading import File, describe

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
_LEADS_ELSEWHERE = 0x20000000  # the "name surrogate" bit of a reparse tag, which a cloud folder's lacks
_MARKS_OF_A_TOOLS_FOLDER = frozenset(("pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"))


def walk(root: Path, *, deep: bool = True) -> Iterator[File | None]:
    """The prose files that the server reads, shallowest first. A None now and then lets the caller pause."""
    for path in prose_paths(root, deep=deep, most_entries=MOST_ENTRIES):
        yield describe(path) if path else None


def reaches(root: Path, path: Path) -> bool:
    """Whether a walk would find a file, at the cost of the folders on the way to it."""
    return root in path.parents and any(prose_paths(root, toward=path, most_entries=MOST_ENTRIES))


def prose_paths(
    root: Path,
    *,
    deep: bool = True,
    toward: Path | None = None,
    most_entries: int = sys.maxsize,
    judged_name: Callable[[str], str] = str,
    on_error: Callable[[OSError], None] = lambda _: None,
) -> Iterator[Path | None]:
    """As `walk`, for files of any size. `judged_name` gives the part of a file's name that tells its kind."""
    folders: deque[tuple[Path, Rules | None]] = deque([(root, None)])
    while folders and most_entries > 0:
        folder, outer_rules = folders.popleft()
        entries = _entries(folder, most_entries, on_error)
        most_entries -= len(entries)
        names = {entry.name for entry in entries}
        if outer_rules and names & _MARKS_OF_A_TOOLS_FOLDER:
            continue
        rules = outer_rules.of_subfolder(folder, names) if outer_rules else Rules.of_named(folder)
        for count, entry in enumerate(entries):
            if count % 50 == 0:
                yield None
            if toward and entry.name != toward.parts[len(folder.parts)]:
                continue
            # No link is followed: one that leads inside would count its text twice.
            if entry.is_file(follow_symlinks=False):
                if _is_prose(judged_name(entry.name)) and not rules.ignores(entry.name):
                    yield folder / entry.name
            elif (
                deep
                and folder / entry.name != toward
                and _is_own_folder(entry)
                and not rules.ignores(f"{entry.name}/")
            ):
                folders.append((folder / entry.name, rules))


def _is_prose(name: str) -> bool:
    return Syntax.of_file(name) is not None and may_teach(name)


def _is_own_folder(entry: os.DirEntry[str]) -> bool:
    """Neither a dependency, nor a link, nor a Windows junction, which passes for a folder."""
    with suppress(OSError):
        if (
            entry.is_dir(follow_symlinks=False)
            and entry.name not in _DEPENDENCY_FOLDERS
            and may_teach(entry.name)
        ):
            return not getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0) & _LEADS_ELSEWHERE
    return False


def _entries(folder: Path, most: int, on_error: Callable[[OSError], None]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return list(islice(entries, most))
    except OSError as error:
        on_error(error)
        return []
