"""Which words the pack may offer. Every other word counts as UNKNOWN.

Text teaches typos, identifiers and fragments as readily as words, so use alone admits nothing:
a dictionary or the supplement must vouch for a word, or for each of its parts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass

from foreword_pack.tokens import fold, is_word, piece_tokens
from recipes.english.words.dictionaries import Dictionaries
from recipes.english.words.lists import read_list

_PREFIXES = frozenset({"anti", "co", "ex", "mid", "multi", "neo", "non", "post", "pre", "re", "semi", "sub"})

_LEAST_REGISTERS = 2
_USES_OF_A_NAME, _USES_OF_A_RARE_WORD, _USES_OF_A_COMPOUND, _USES_OF_A_POSSESSIVE = 2, 4, 4, 6
# By dictionary. The shorter a rare word is, the likelier its uses are typos or identifiers.
_SHORTEST_STANDARD, _SHORTEST_LARGE, _SHORTEST_HUGE = 3, 5, 8


@dataclass(frozen=True)
class Usage:
    """How edited texts use each folded word."""

    uses: Counter[str]
    spread: Counter[str]  # in how many registers

    @classmethod
    def of(cls, registers: Iterable[Mapping[str, int]]) -> "Usage":
        usage = cls(Counter(), Counter())
        for uses in registers:
            usage.uses.update(uses)
            usage.spread.update(uses.keys())
        return usage

    def shows(self, word: str, uses: int) -> bool:
        return self.uses[word] >= uses and self.spread[word] >= _LEAST_REGISTERS


def choose_words(dictionaries: Dictionaries, usage: Usage) -> set[str]:
    supplement = set(map(fold, read_list("supplement")))
    words = set(map(fold, _dictionary_words(dictionaries, usage))) | supplement
    words |= {word for pair in dictionaries.spellings if not words.isdisjoint(pair) for word in pair}
    words -= _unwanted()
    words |= {word for word in usage.uses if _is_compound(word, words, usage)}
    words |= {f"{word}'s" for word in words if usage.shows(f"{word}'s", _USES_OF_A_POSSESSIVE)}
    return {word for word in words - _unwanted() if is_word(word) and piece_tokens(word) == [word]}


def _dictionary_words(dictionaries: Dictionaries, usage: Usage) -> Iterator[str]:
    """The larger the dictionary that an entry needs, the more use it must show."""
    for entry in dictionaries.huge:
        word = fold(entry)
        if len(word) < _SHORTEST_STANDARD or word.endswith("'s"):
            continue
        is_widespread, is_small = usage.shows(word, _USES_OF_A_NAME), entry.islower()
        if entry in dictionaries.standard:
            is_wanted = is_small or is_widespread
        elif entry in dictionaries.large:
            is_used = is_widespread or (is_small and usage.uses[word] >= _USES_OF_A_RARE_WORD)
            is_wanted = is_used and (len(word) >= _SHORTEST_LARGE or entry.isupper())
        else:
            is_wanted = is_small and len(word) >= _SHORTEST_HUGE and usage.shows(word, _USES_OF_A_RARE_WORD)
        if is_wanted:
            yield entry


def _is_compound(word: str, words: Set[str], usage: Usage) -> bool:
    """Whether it is a hyphenated term in wide use, and not a rarer way to write one closed word."""
    first, *rest = word.split("-")
    if not rest or not usage.shows(word, _USES_OF_A_COMPOUND):
        return False
    has_sound_parts = (first in words or first in _PREFIXES) and all(part in words for part in rest)
    return has_sound_parts and usage.uses[word] > usage.uses[word.replace("-", "")]


def _unwanted() -> set[str]:
    bare_contractions = (contraction.replace("'", "") for contraction in read_list("contractions"))
    return set(map(fold, [*read_list("unwanted"), *bare_contractions]))
