"""What a language needs besides its n-grams: five lists, as files in a folder or as columns of a pack."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from foreword_pack.errors import UserError
from foreword_pack.tokens import LONGEST_WORD, WORD, fold

RULE_FILES = {
    "abbreviations": "abbreviations.txt",
    "titles": "titles.txt",
    "profanity": "profanity.txt",
    "delicate": "delicate.txt",
    "spellings": "spellings.tsv",
}
_LARGEST_LIST = 2**20  # bytes


@dataclass(frozen=True)
class LanguageRules:
    """Every word is folded."""

    abbreviations: frozenset[str] = frozenset()  # a full stop after one ends no sentence
    titles: frozenset[str] = frozenset()  # abbreviations that a name follows
    profanity: frozenset[str] = frozenset()  # offered only if a setting allows it
    delicate: frozenset[str] = frozenset()  # offered only if the writer uses them
    spellings: tuple[tuple[str, str], ...] = ()  # one word in two standards, such as US and UK

    @staticmethod
    def of(packs_rules: Iterable["LanguageRules"]) -> "LanguageRules":
        """The union, or the default if there are no packs."""
        every = list(packs_rules)
        if all(rules is DEFAULT_RULES for rules in every):
            return DEFAULT_RULES
        return LanguageRules(
            frozenset().union(*(rules.abbreviations for rules in every)),
            frozenset().union(*(rules.titles for rules in every)),
            frozenset().union(*(rules.profanity for rules in every)),
            frozenset().union(*(rules.delicate for rules in every)),
            tuple(dict.fromkeys(pair for rules in every for pair in rules.spellings)),
        )

    def with_columns(self, columns: Mapping[str, bytes | memoryview]) -> "LanguageRules":
        """These rules, but for the lists that a pack states. Raises ValueError if one is unsound."""
        stated = {name: _parse(name, columns[name]) for name in RULE_FILES if name in columns}
        return replace(self, **stated) if stated else self

    def with_files(self, folder: Path) -> "LanguageRules":
        """These rules, but for the lists that a folder holds."""
        try:
            files = {name: folder / file for name, file in RULE_FILES.items() if (folder / file).exists()}
            if not files:
                raise ValueError(f"it holds none of {', '.join(RULE_FILES.values())}")
            return self.with_columns({name: file.read_bytes() for name, file in files.items()})
        except (OSError, ValueError) as error:
            raise UserError(f"Cannot use the rules in {folder}: {error}.") from error

    def encode(self) -> dict[str, bytes]:
        """Each list, as both its column and its file hold it."""
        lines = {
            name: map("\t".join, self.spellings) if name == "spellings" else sorted(getattr(self, name))
            for name in RULE_FILES
        }
        return {name: "".join(f"{line}\n" for line in lines[name]).encode() for name in lines}


def _parse(name: str, data: bytes | memoryview) -> Any:
    if len(data) > _LARGEST_LIST:
        raise ValueError(f"the {name} list is larger than {_LARGEST_LIST:,} bytes")
    text = fold(unicodedata.normalize("NFC", str(data, "utf-8-sig", "replace")))
    words = text.split()
    # The twin of a known spelling is offered, so a stranger must not be able to put just anything here.
    for word in words:
        if len(word) > LONGEST_WORD or not (word.isalpha() or WORD.fullmatch(word)):
            raise ValueError(f"the {name} list holds {word[:LONGEST_WORD]!r}, which is not a word in UTF-8")
    if name != "spellings":
        return frozenset(words)
    pairs = tuple(tuple(pair) for pair in map(str.split, text.splitlines()) if pair)
    if any(len(pair) != 2 for pair in pairs):
        raise ValueError("the spellings list needs two words on each line")
    return pairs


# English. It stands in for each list that a pack does not state, so that no pack is rude by omission.
DEFAULT_RULES = LanguageRules().with_files(Path(__file__).parent / "data")
