"""Git's rules for what to ignore, as they apply while walking down a folder."""

import os
import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from foreword.workspace.files.git_config import Config, Repository, read_git_file
from foreword.workspace.files.git_patterns import expression
from foreword.workspace.files.reading import describe

_WITHOUT_TRAILING_SPACES = re.compile(r"(?: *+(?:\\.|[^ ]))*+")
_UP_TO_LAST_NAME = b"(?:[^/]++/(?=[^/]))*+"
_UNHEARD_OF = "\x7f"  # as a name, it is matched only by a pattern that matches every name


class _Pattern(NamedTuple):
    expression: bytes
    ignores: bool


class _Layer(NamedTuple):
    """The patterns of one file, the last line first."""

    patterns: tuple[_Pattern, ...]
    matcher: re.Pattern[bytes]  # a group for each pattern
    way: bytes  # from the folder where the patterns apply to the present one


class Rules(NamedTuple):
    """What is ignored in one folder. Everywhere here, the name of a folder ends with a slash."""

    layers: tuple[_Layer, ...] = ()  # the nearest first
    ignores_case: bool = False

    @classmethod
    def of_named(cls, folder: Path) -> "Rules":
        """To name a folder is to ask for it, so rules from above that would hide all of it do not count."""
        folder = Path(os.path.realpath(folder))
        if not (top := next(filter(_has_git, (folder, *folder.parents)), None)):
            return cls()._read(folder)
        rules, is_below_top, is_hidden = cls._of_repository(top), top != folder, False
        for name in folder.relative_to(top).parts:
            rules = rules._read(top)
            is_hidden |= rules.ignores(f"{name}/")
            rules, top = rules._descend(name), top / name
        if is_hidden or (is_below_top and rules._ignores_all_in(folder)):
            rules = rules._without_catch_alls()
        return rules._read(folder)

    def of_subfolder(self, folder: Path, names: set[str]) -> "Rules":
        """`names` are those in the subfolder."""
        is_top = ".git" in names and Repository.at(folder).head
        rules = self._of_repository(folder) if is_top else self._descend(folder.name)
        return rules._read(folder) if ".gitignore" in names else rules

    def ignores(self, name: str) -> bool:
        for patterns, matcher, way in self.layers:
            if (found := matcher.match(way + os.fsencode(name))) and found.lastindex:
                return patterns[found.lastindex - 1].ignores
        return False

    @classmethod
    def _of_repository(cls, top: Path) -> "Rules":
        config = Config(repository := Repository.at(top))
        rules = cls(ignores_case=config.is_on("core.ignorecase"))
        return rules._with_file(config.excludes_file)._with_file(repository.common / "info" / "exclude")

    def _read(self, folder: Path) -> "Rules":
        # Git follows no link here.
        return self._with_file(file) if describe(file := folder / ".gitignore") else self

    def _with_file(self, file: Path) -> "Rules":
        if not (patterns := _parse(read_git_file(file))):
            return self
        return self._replace(layers=(self._layer(patterns, b""), *self.layers))

    def _layer(self, patterns: tuple[_Pattern, ...], way: bytes) -> _Layer:
        either = b"|".join(b"%b()" % pattern.expression for pattern in patterns)
        return _Layer(patterns, re.compile(either, re.IGNORECASE * self.ignores_case), way)

    def _descend(self, name: str) -> "Rules":
        step = os.fsencode(f"{name}/")
        return self._replace(layers=tuple(layer._replace(way=layer.way + step) for layer in self.layers))

    def _ignores_all_in(self, folder: Path) -> bool:
        """As `drafts/*` does, but not an allow-list."""
        if self.ignores(f"{_UNHEARD_OF}.md"):
            with suppress(OSError), os.scandir(folder) as entries:
                return all(self.ignores(e.name + "/" * e.is_dir()) for e in entries if e.name[0] != ".")
        return False

    def _without_catch_alls(self) -> "Rules":
        def is_kept(pattern: _Pattern, way: bytes) -> bool:
            return not (pattern.ignores and re.match(pattern.expression, way + f"{_UNHEARD_OF}/".encode()))

        layers = (
            self._layer(tuple(pattern for pattern in patterns if is_kept(pattern, way)), way)
            for patterns, _, way in self.layers
        )
        return self._replace(layers=tuple(layers))


def _has_git(folder: Path) -> bool:
    return os.path.exists(folder / ".git")  # noqa: PTH110 - never raises, as Path.exists can


@lru_cache(maxsize=64)
def _parse(text: str) -> tuple[_Pattern, ...]:
    lines = (_WITHOUT_TRAILING_SPACES.findall(line)[0] for line in reversed(text.split("\n")))
    return tuple(_pattern(line) for line in lines if line and line[0] != "#")


def _pattern(line: str) -> _Pattern:
    path = line.removeprefix("!").removesuffix("/")
    matched = expression(path.removeprefix("/")) if "/" in path else _UP_TO_LAST_NAME + expression(path)
    return _Pattern(matched + b"(?<=/)" * line.endswith("/"), ignores=line[0] != "!")
