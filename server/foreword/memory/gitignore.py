"""Git's rules for what to ignore, as they apply while walking down a folder."""

import os
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from foreword.memory.files import describe, read_text

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


class Rules(NamedTuple):
    """The patterns of one file. In a list of these, the nearest comes first."""

    folder: str
    patterns: "GitIgnoreSpec"


def is_ignored(path: str, rules: list[Rules]) -> bool:
    """A folder's path must end with a slash."""
    verdicts = (patterns.check_file(path.removeprefix(folder)).include for folder, patterns in rules)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def inherited_rules(root: Path) -> list[Rules]:
    """The rules from above a folder in its repository."""
    rules: list[Rules] = []
    for folder in (root, *root.parents):
        if folder != root:
            rules += read_rules(folder, ".gitignore")
        if os.path.exists(folder / ".git"):  # noqa: PTH110 - never raises, as Path.exists can
            rules += read_rules(folder, ".git/info/exclude")
            # To name an ignored folder is to ask for it.
            return [] if folder != root and is_ignored(f"{root}/", rules) else rules
    return []


def read_rules(folder: Path, name: str) -> list[Rules]:
    from pathspec import GitIgnoreSpec  # not needed for the first suggestion

    if not describe(folder / name):
        return []
    patterns: list[Any] = []
    for line in read_text(folder / name).splitlines():
        with suppress(ValueError, re.error):  # Git passes over a malformed line too
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return [Rules(f"{folder}".rstrip(os.sep) + os.sep, GitIgnoreSpec(patterns))]
