"""Turns the model's probabilities for tokens into probabilities for the engine's words.

A word gets its first token's probability, shared with the other words that start with that token in
proportion to the engine's own blend. So one pass serves every letter of a word, and only the engine's
words are ever offered.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal

import numpy as np

from foreword.engine.context import Context
from foreword.engine.dictionary import Dictionary
from foreword.engine.sources.model import Advice
from foreword.memory.lexicon import Floats
from foreword.neural.child import Request
from foreword.neural.link import Link
from foreword_pack.tokens import is_word
from foreword_pack.vocabulary import RESERVED

_FORMS = 3  # small letters; a capital, or the packs' mix of them; all capitals
_KEY_LENGTH = 7000  # where a text is cut must not depend on how it was put together
_CAPITAL_SHARES = 0.1, 0.9  # no word is sure to have a capital, or to lack one


class ModelScorer:
    def __init__(self, model: str, dictionary: Dictionary, complain: Callable[[str], None]) -> None:
        self.link = Link(model, complain)
        self._deadline: float | None = None
        self._first_tokens = np.zeros((2, _FORMS, 0), np.intp)  # by space or none before, form, and word
        self._asked = 0
        self._awaited: deque[range] = deque()
        self._generation = dictionary.lexicon.generation
        self._follow(dictionary)

    @property
    def state(self) -> Literal["loading", "ready", "failed"]:
        if self.link.has_failed:
            return "failed"
        return "ready" if self.link.is_ready else "loading"

    def allow(self, seconds: float | None) -> None:
        """From now, wait at most this long for the model in all."""
        self._deadline = None if seconds is None else time.perf_counter() + seconds * self.link.is_ready

    def expect(self, text: str) -> None:
        self.link.ask(Request(_passage(text)), 0)

    def advise(self, text: str, blend: Floats, dictionary: Dictionary) -> Advice | None:
        if self.link.is_closed:
            return None
        self._follow(dictionary)
        if (by_token := self._ask(Request(_passage(text)))) is None:
            return None
        self._collect()
        tokens = self._first_tokens[int(text.endswith(" ")), :, : len(blend)]
        if not (size := tokens.shape[1]):
            return None
        capital_share = dictionary.capital_votes[:size].clip(*_CAPITAL_SHARES)
        claims = blend[:size] * np.stack([1 - capital_share, capital_share, capital_share / 10])
        claimed = np.bincount(tokens.ravel(), claims.ravel(), len(by_token))
        shares = np.zeros((_FORMS, len(blend)), np.float32)
        shares[:, :size] = claims * (by_token / (claimed + 1e-12)).astype(np.float32).take(tokens)
        return Advice(shares.sum(axis=0), shares[1] + shares[2])

    def judge(self, context: Context, ids: Sequence[int], dictionary: Dictionary) -> Floats | None:
        space = " " * context.text.endswith(" ")
        branches = (space + _usual_form(dictionary, word, context.style.opens_sentence) for word in ids)
        ending = ""
        for token in context.ahead:
            if (word := _usual_form(dictionary, token, is_first=False)) in RESERVED:
                break
            ending += f" {word}" if is_word(word) else word
        return self._ask(Request(_passage(context.text), tuple(branches), ending)) if ending else None

    def _ask(self, request: Request) -> Floats | None:
        wait_s = None if self._deadline is None else max(0, self._deadline - time.perf_counter())
        return self.link.ask(request, wait_s)

    def _follow(self, dictionary: Dictionary) -> None:
        """Ask for the first tokens of the words that are new."""
        lexicon = dictionary.lexicon
        if lexicon.generation != self._generation:  # the writer's own words were numbered anew
            self._generation, self._asked = lexicon.generation, lexicon.known
        if len(lexicon) > self._asked:
            new = range(self._asked, len(lexicon))
            self.link.ask_first_tokens([form for word_id in new for form in _forms(dictionary, word_id)])
            self._awaited.append(new)
            self._asked = len(lexicon)

    def _collect(self) -> None:
        for arrived in self.link.take_first_tokens():
            tokens = arrived.reshape(2, arrived.shape[1] // _FORMS, _FORMS).transpose(0, 2, 1)
            while tokens.shape[2]:
                ids = self._awaited.popleft()
                known = self._first_tokens[..., : ids.start]
                self._first_tokens = np.concatenate([known, tokens[..., : len(ids)]], axis=2)
                tokens = tokens[..., len(ids) :]


def _passage(text: str) -> str:
    """A closing space belongs to the next token."""
    return text.removesuffix(" ")[-_KEY_LENGTH:]


def _forms(dictionary: Dictionary, word_id: int) -> tuple[str, str, str]:
    lexicon = dictionary.lexicon
    word = lexicon.words[word_id]
    usual = dictionary.packs.form(lexicon.unknown, word_id)[0] if word_id < lexicon.known else word
    return word, word.capitalize() if usual == word else usual, word.upper()


def _usual_form(dictionary: Dictionary, word_id: int, is_first: bool) -> str:
    small, with_capitals, _ = _forms(dictionary, word_id)
    return with_capitals if is_first or dictionary.capital_votes[word_id] > 0.5 else small
