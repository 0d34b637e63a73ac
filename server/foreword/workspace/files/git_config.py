"""Git's settings for a repository. They are read from its files: no program runs, and Git may be missing."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from foreword.workspace.files.git_patterns import expression
from foreword.workspace.files.reading import describe, read_text

_STATEMENT = re.compile(
    r"""
      [\#;].*
    | \[ (?P<section>[\w.-]+) (?:[ \t]+"(?P<subsection>(?:\\.|[^"\\\n])*+)")? \]
    | (?P<key>[A-Za-z][\w-]*+) [ \t]*+ (?:= (?P<value>(?:\\[\s\S]|"(?:\\[\s\S]|[^"\\\n])*+"|[^"\#;\\\n])*+))?
    """,
    re.VERBOSE,
)
_QUOTING = re.compile(r'\\.|"', re.DOTALL)
_MEANINGS = {'"': "", "\\\n": "", "\\n": "\n", "\\t": "\t"}
_FALSE = ("false", "no", "off", "0", "")
_MOST_INCLUDES = 50


class Repository(NamedTuple):
    top: Path
    own: Path  # Git's folder for this worktree
    common: Path  # the one that all worktrees share

    @classmethod
    def at(cls, top: Path) -> "Repository":
        own = top / ".git"
        if link := read_git_file(own).removeprefix("gitdir:").strip():
            own = top / link
        return cls(top, own, own / read_git_file(own / "commondir").strip())

    @property
    def head(self) -> str:
        return read_git_file(self.own / "HEAD").strip()


class Config:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._values: dict[str, str] = {}
        self._includes_left = _MOST_INCLUDES
        for file in (*_users_files(), repository.common / "config"):
            self._read(file)
        if self.is_on("extensions.worktreeconfig"):
            self._read(repository.own / "config.worktree")

    @property
    def excludes_file(self) -> Path:
        named = self._values.get("core.excludesfile")
        return _users_folder() / "ignore" if named is None else self._repository.top / _expand(named)

    def is_on(self, name: str) -> bool:
        return self._values.get(name, "").lower() not in _FALSE

    def _read(self, file: Path) -> None:
        for section, subsection, key, value in _settings(read_git_file(file)):
            includes = section == "include" or (section == "includeif" and self._holds(subsection, file))
            if includes and key == "path" and self._includes_left:
                self._includes_left -= 1
                self._read(file.parent / _expand(value))
            elif not subsection:
                self._values[f"{section}.{key}"] = value

    def _holds(self, condition: str, file: Path) -> bool:
        kind, _, pattern = condition.partition(":")
        if pattern.endswith("/"):
            pattern += "**"
        if kind == "onbranch":
            subject = self._repository.head.removeprefix("ref: refs/heads/")
        elif kind in ("gitdir", "gitdir/i"):
            subject = Path(os.path.realpath(self._repository.own)).as_posix().lstrip("/")
            path = file.parent / pattern if pattern.startswith("./") else _expand(pattern)
            real_path = Path(os.path.realpath(path)) if path.is_absolute() else "**" / path
            pattern = real_path.as_posix().lstrip("/")
        else:
            return False
        return bool(re.match(expression(pattern), os.fsencode(subject), re.IGNORECASE * (kind == "gitdir/i")))


def read_git_file(path: Path) -> str:
    """Through links, as dotfiles often are. Nothing for a pipe or a device, which a stranger could name."""
    real = Path(os.path.realpath(path)) if "\0" not in str(path) else None
    return read_text(real).replace("\r\n", "\n") if real and describe(real) else ""


def _settings(text: str) -> Iterator[tuple[str, str, str, str]]:
    section = subsection = ""
    for statement in _STATEMENT.finditer(text):
        if statement["section"]:
            section, subsection = statement["section"].lower(), _unquote(statement["subsection"] or "")
        elif statement["key"]:
            value = "true" if statement["value"] is None else _unquote(statement["value"].strip())
            yield section, subsection, statement["key"].lower(), value


def _unquote(text: str) -> str:
    return _QUOTING.sub(lambda found: _MEANINGS.get(found[0], found[0][-1]), text)


def _users_files() -> Iterator[Path]:
    if os.environ.get("GIT_CONFIG_NOSYSTEM", "").lower() in _FALSE:
        programs = os.environ.get("PROGRAMFILES")
        usual = f"{programs}/Git/etc/gitconfig" if programs else "/etc/gitconfig"
        yield Path(os.environ.get("GIT_CONFIG_SYSTEM", usual))
    if (named := os.environ.get("GIT_CONFIG_GLOBAL")) is not None:
        yield Path(named)
    else:
        yield from (_users_folder() / "config", _expand("~/.gitconfig"))


def _users_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or _expand("~/.config"), "git")


def _expand(path: str) -> Path:
    """Git takes the home folder from HOME on Windows too."""
    if path.startswith("~/") and (home := os.environ.get("HOME")):
        return Path(home, path[2:])
    return Path(os.path.expanduser(path.replace("\0", "")))  # noqa: PTH111 - Path's own may raise
