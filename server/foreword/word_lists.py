"""The only things that Foreword keeps: a list of words to add and a list of words to block."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from platformdirs import user_config_path

from foreword.decoding import decode
from foreword_pack.errors import UserError
from foreword_pack.files import replacing
from foreword_pack.tokens import LONGEST_WORD, fold, is_word

ListName = Literal["added", "blocked"]
NAMES: tuple[ListName, ...] = ("added", "blocked")
_PATIENCE_S = 10


class WordLists:
    """Plain text, one word a line. A line that starts with # is a comment."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_config_path("foreword", appauthor=False)
        self.paths = {name: self.folder / f"{name}-words.txt" for name in NAMES}

    def words(self, name: ListName) -> list[str]:
        return [word for line in self._lines(name) if is_word(word := _tidy(line))]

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

        for word in words:
            if (
                not is_word(word)
                or len(word.split()) > 1
                or len(word) > LONGEST_WORD
                or not word.isprintable()
            ):
                raise UserError(f"{word!r} is not one word of up to {LONGEST_WORD} characters.")
        moved = {fold(word): word for word in map(_tidy, words)}
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / ".lock", timeout=_PATIENCE_S):
                if to is None:
                    self._require_listed(words)
                # The gaining list goes first, so that a kill in between loses no word.
                for name in sorted(NAMES, key=lambda name: name != to):
                    lines = self._lines(name)
                    kept = [line for line in lines if fold(_tidy(line)) not in moved]
                    if name == to or kept != lines:
                        self._write(name, [*kept, *moved.values()] if name == to else kept)
        except (OSError, Timeout) as error:
            cure = "Check that the folder is writable and the disk is not full."
            raise UserError(f"The word lists in {self.folder} were not changed ({error}). {cure}") from error

    def _require_listed(self, words: Sequence[str]) -> None:
        listed = {fold(word) for name in NAMES for word in self.words(name)}
        for word in words:
            if fold(_tidy(word)) not in listed:
                raise UserError(f"{word!r} is on neither word list, so nothing was removed.")

    def _lines(self, name: ListName) -> list[str]:
        try:
            data = self.paths[name].read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise UserError(
                f"Cannot read {self.paths[name]} ({error.strerror}). Mend or remove it."
            ) from error
        return decode(data).splitlines()

    def _write(self, name: ListName, lines: list[str]) -> None:
        path = self.paths[name].resolve()  # a link into a dotfiles folder stays a link
        with replacing(path) as draft:
            draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


def _tidy(line: str) -> str:
    return unicodedata.normalize("NFC", line.strip()).replace("’", "'")
