"""What is known of each word apart from any context, and whether it may be offered."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from foreword.engine.packs import Packs
from foreword.memory.lexicon import Floats, Ids, Lexicon
from foreword_pack.tokens import fold, is_word

# The columns of `Vocabulary.traits`.
TRAITS = 6
FREQUENCY, UNIGRAM, LENGTH, IS_WORD, IS_KNOWN, IS_COMPOUND = range(TRAITS)
ADDED_WORD_FREQUENCY = 3e-5  # a word on the writer's list counts as a fairly common word of the packs
_TIE_BREAK = 0.01


@dataclass(frozen=True)
class WordRules:
    added: Sequence[str] = ()  # as written
    blocked: Collection[str] = ()  # folded
    delicate: Collection[str] = ()  # offered only if the writer uses them
    spellings: Sequence[tuple[str, str]] = ()  # US and UK


class Vocabulary:
    # Each has a row for every word of the lexicon.
    traits: Floats
    offerable: Floats  # 0, or all but 1
    is_delicate: NDArray[np.bool_]
    capital_prior: Floats  # what the packs say of case, as if counted: uses with capitals, and all uses

    def __init__(self, packs: Packs, lexicon: Lexicon, rules: WordRules) -> None:
        self.packs, self.lexicon, self.rules = packs, lexicon, rules
        self._generation = -1
        self.update()

    def update(self) -> None:
        """Take in the words that the lexicon has gained."""
        if self._generation != self.lexicon.generation:
            self._start_afresh()
        elif words := self.lexicon.words[len(self.traits) :]:
            self.traits = np.concatenate([self.traits, _traits_of(words)])
            self.offerable = np.concatenate([self.offerable, self._are_offerable(words) * _tie_breaks(words)])
            self.is_delicate = np.pad(self.is_delicate, (0, len(words)))
            self.capital_prior = np.pad(self.capital_prior, ((0, len(words)), (0, 0)))

    def _start_afresh(self) -> None:
        packs, lexicon = self.packs, self.lexicon
        self._generation = lexicon.generation
        self.added_forms = {lexicon.intern(fold(word)): word for word in self.rules.added}
        self.added: Ids = np.array(list(self.added_forms), np.int32)
        twins = [word for pair in self.rules.spellings if any(map(lexicon.frequency, pair)) for word in pair]
        self.spellings: Ids = np.array(list(map(lexicon.intern, twins)), np.int32).reshape(-1, 2).T

        self.traits = _traits_of(lexicon.words)
        self.traits[: lexicon.known, FREQUENCY] = packs.frequencies.max(axis=0)
        self.traits[: lexicon.known, UNIGRAM] = packs.unigrams.max(axis=0)
        self.traits[self.spellings, FREQUENCY] = self.traits[self.spellings, FREQUENCY].max(axis=0)
        self.traits[self.added, FREQUENCY : UNIGRAM + 1] += ADDED_WORD_FREQUENCY
        self.traits[: lexicon.known, IS_KNOWN] = self.traits[self.spellings, IS_KNOWN] = 1
        self.traits[self.added, IS_KNOWN] = 1
        self.offerable = self._are_offerable(lexicon.words)
        self.offerable[lexicon.known :] *= _tie_breaks(lexicon.words[lexicon.known :])
        self.is_delicate = _are_among(lexicon.words, self.rules.delicate)
        self.is_delicate[self.added] = False

        self.capital_prior = np.zeros((len(lexicon), 2), np.float32)
        self.capital_prior[: lexicon.known] = np.stack([packs.capital_shares, np.ones(lexicon.known)], axis=1)
        for word_id, form in self.added_forms.items():
            if form != fold(form):
                self.capital_prior[word_id] = 1e4

    def _are_offerable(self, words: Sequence[str]) -> Floats:
        are_words = np.fromiter(map(is_word, words), bool, len(words))
        return np.asarray(are_words & ~_are_among(words, self.rules.blocked), np.float32)


def _tie_breaks(words: Sequence[str]) -> Floats:
    """Otherwise the order in which words were first met, in deleted text too, would settle their ties."""
    hashes = np.array([zlib.crc32(word.encode(errors="replace")) for word in words], np.float32)
    return 1 - hashes * np.float32(_TIE_BREAK / 2**32)


def _are_among(words: Sequence[str], listed: Collection[str]) -> NDArray[np.bool_]:
    return np.array(
        [word in listed or (not word.isalpha() and _has_part_in(word, listed)) for word in words], bool
    )


def _has_part_in(word: str, listed: Collection[str]) -> bool:
    return any(part in listed or part.partition("'")[0] in listed for part in word.split("-"))


def _traits_of(words: Sequence[str]) -> Floats:
    traits = np.zeros((len(words), TRAITS), np.float32)
    traits[:, LENGTH] = list(map(len, words))
    traits[:, IS_WORD] = 1
    for index, word in enumerate(words):
        if not word.isalpha():
            traits[index, IS_WORD], traits[index, IS_COMPOUND] = is_word(word), "-" in word
    return traits
