"""The only things that Foreword keeps: a list of words to add and a list of words to block."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path

from foreword.workspace.files.decoding import decode, is_binary
from foreword.workspace.files.splicing import append_lines, cut
from foreword.workspace.word_list_format import Entry, as_line, entries, spans_of, tidy, words_in
from foreword_pack.errors import UserError
from foreword_pack.files import replacing
from foreword_pack.tokens import LONGEST_WORD, fold, is_word

ListName = Literal["added", "blocked"]
NAMES: tuple[ListName, ...] = ("added", "blocked")
_PATIENCE_S = 10
_LONGEST_ADDED = 200


class WordLists:
    """Plain text that the writer may edit too, so a change touches only the words that it is about."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_config_path("foreword", appauthor=False)
        self.paths = {name: self.folder / f"{name}-words.txt" for name in NAMES}

    def words(self, name: ListName) -> list[str]:
        return [entry.word for entry in entries(decode(self._read(name))) if _counts(entry, name)]

    def overview(self) -> dict[ListName, dict[str, object]]:
        """Each list's path and words, as the editors are told them."""
        return {name: {"path": str(self.paths[name]), "words": self.words(name)} for name in NAMES}

    def stamp(self) -> list[tuple[int, int, int]]:
        """Changes whenever a list does."""
        stamps = []
        for path in self.paths.values():
            with suppress(OSError):
                status = path.stat()
                stamps.append((status.st_ino, status.st_mtime_ns, status.st_size))
        return stamps

    def move(self, words: Sequence[str], to: ListName | None) -> None:
        """Put words on one list and off the other, or with None, off both."""
        from filelock import FileLock, Timeout

        moved = {fold(tidy(word)): _checked(word, to) if to else tidy(word) for word in words}
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=_PATIENCE_S):
                if to is None:
                    self._require_listed(words)
                # The gaining list goes first, so that a kill in between loses no word.
                for name in sorted(NAMES, key=lambda name: name != to):
                    self._change(name, moved, gains=name == to)
        except (OSError, Timeout) as error:
            cure = "Check that the folder is writable and the disk is not full."
            raise UserError(f"The word lists in {self.folder} were not changed ({error}). {cure}") from error

    def _require_listed(self, words: Sequence[str]) -> None:
        listed = {fold(word) for name in NAMES for word in self.words(name)}
        for word in words:
            if fold(tidy(word)) not in listed:
                raise UserError(f"{word!r} is on neither word list, so nothing was removed.")

    def _change(self, name: ListName, moved: dict[str, str], *, gains: bool) -> None:
        """`moved` holds each word under its folded spelling."""
        data = old = self._read(name)
        listed = entries(decode(data))
        concerned = {entry for entry in listed if fold(entry.word) in moved}
        wanted = dict.fromkeys(moved.values() if gains else ())
        in_place = {entry for entry in concerned if entry.word in wanted and _counts(entry, name)}
        data = cut(data, spans_of(concerned - in_place, listed))
        present = {entry.word for entry in in_place}
        if missing := [as_line(word) for word in wanted if word not in present]:
            data = append_lines(data, missing)
        if data != old:
            self._write(name, data)

    def _read(self, name: ListName) -> bytes:
        path = self.paths[name]
        try:
            data = path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""
        except OSError as error:
            raise UserError(f"Cannot read {path} ({error.strerror}). Mend or remove it.") from error
        if is_binary(decode(data)):
            raise UserError(f"{path} is not text. Save it as UTF-8 text, or remove it.")
        return data

    def _write(self, name: ListName, data: bytes) -> None:
        path = self.paths[name].resolve()  # a link into a dotfiles folder stays a link
        with replacing(path) as draft:
            draft.write_bytes(data)
            with suppress(FileNotFoundError):
                shutil.copymode(path, draft)


def _counts(entry: Entry, name: ListName) -> bool:
    return name == "blocked" or not entry.is_misspelling


def _checked(entry: str, name: ListName) -> str:
    tidied = tidy(entry)
    if name == "blocked":
        longest, kind = LONGEST_WORD, "one word"
    else:
        longest, kind = _LONGEST_ADDED, "a word, phrase or address on one line,"
    if not is_word(tidied):
        raise UserError(f"{entry!r} does not start with a letter or a digit.")
    is_allowed = tidied.isprintable() and (name == "added" or " " not in tidied)
    if not is_allowed or len(tidied) > longest or words_in(as_line(tidied)) != [tidied]:
        raise UserError(f"{entry!r} is not {kind} of up to {longest} characters.")
    return tidied
