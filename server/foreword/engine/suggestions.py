"""Ranked words as text: completions, phrases, hyphenated terms and forgiven slips."""

from typing import NamedTuple

import numpy as np

from foreword.engine.predictor import HERE, Path, Predictor
from foreword.engine.render import Renderer
from foreword.engine.slips import forgive_slip
from foreword.engine.vocabulary import IS_KNOWN
from foreword_pack.tokens import WORD, fold

LONGEST_PHRASE = 8  # in words
_PHRASE = 0.55  # how likely a phrase must be as a whole: one wrong word spoils all of it
_ADVISED_PHRASE = 0.65  # a scorer makes far more phrases likely, and a wrong one lingers for many keys
_WORD_FINISHED = 0.4  # how likely the prefix must be a whole word for the next one to be offered with it
_LEAST_FOLLOWER = 0.03
_TERM_IS_NEW = 0.15  # how likely a hyphenated term must be unknown for one to be made up


class Suggestion(NamedTuple):
    text: str  # in place of the prefix
    probability: float
    ids: tuple[int, ...]  # of its words

    @property
    def path(self) -> Path:
        return Path(self.ids, f"{self.text} ")


class Suggester:
    def __init__(self, predictor: Predictor, after: str) -> None:
        self._predictor = predictor
        self._situation = predictor.situation
        self._renderer = Renderer(self._situation)
        following = WORD.match(after.lstrip(" "))
        self._following = self._situation.lexicon.ids.get(fold(following[0])) if following else None

    def completions(self, prefix: str, most: int) -> list[Suggestion]:
        """From the likeliest words that begin with the prefix."""
        ranking = self._predictor.rank(HERE, prefix)
        items: list[Suggestion] = []
        for probability, word_id, capital_share in ranking.guesses[:most]:
            item = Suggestion(
                self._renderer.first_word(word_id, capital_share, prefix), probability, (word_id,)
            )
            if item.text != prefix:
                items.append(item)
            elif probability >= _WORD_FINISHED:
                items += self._continuations(item, _LEAST_FOLLOWER, most)
        return items + self._compounds(prefix, ranking.rest, most)

    def slips(self, prefix: str) -> list[Suggestion]:
        outlook = self._predictor.outlook()
        if not (found := forgive_slip(outlook, prefix, self._predictor.rank(HERE, prefix).mass)):
            return []
        shares = outlook.capital_shares(np.array([word_id for word_id, _ in found], np.int32)).tolist()
        return [
            Suggestion(self._renderer.first_word(word_id, share, prefix), probability, (word_id,))
            for (word_id, probability), share in zip(found, shares, strict=True)
        ]

    def finished(self, prefix: str) -> float:
        """The probability that the prefix is the whole word."""
        word_id = self._situation.lexicon.ids.get(fold(prefix))
        return sum(
            guess.probability
            for guess in self._predictor.rank(HERE, prefix).guesses
            if guess.word_id == word_id
        )

    def run_on(self, item: Suggestion) -> list[Suggestion]:
        """The item, and each longer phrase that stays likely."""
        least = _ADVISED_PHRASE if self._predictor.outlook().advice else _PHRASE
        phrases = [item]
        while len(item.ids) < LONGEST_PHRASE:
            longer = self._continuations(item, least, 1)
            if not longer or longer[0].ids[-1] in item.ids[-2:] or not self.fits(longer[0]):
                break
            phrases.append(item := longer[0])
        return phrases

    def fits(self, item: Suggestion) -> bool:
        """False for the word that already follows, and for a pack's word in a language that no pack knows."""
        last, situation = item.ids[-1], self._situation
        return last != self._following and not (
            situation.is_foreign and situation.vocabulary.traits[last, IS_KNOWN]
        )

    def _continuations(self, item: Suggestion, least: float, most: int) -> list[Suggestion]:
        if item.probability < least or self._following is not None:
            return []
        guesses = self._predictor.rank(item.path, "", spaced=False).guesses[:most]
        return [
            Suggestion(
                f"{item.text} {self._renderer.next_word(item.ids[-1], word_id, capital_share, item.text)}",
                item.probability * probability,
                (*item.ids, word_id),
            )
            for probability, word_id, capital_share in guesses
            if item.probability * probability >= least
        ]

    def _compounds(self, prefix: str, probability: float, most: int) -> list[Suggestion]:
        """New hyphenated terms, by completing the part after the last hyphen."""
        head, hyphen, tail = prefix.rpartition("-")
        if not hyphen or not tail or probability < _TERM_IS_NEW:
            return []
        ids = tuple(self._situation.id_of(fold(part)) for part in head.split("-"))
        return [
            Suggestion(f"{head}-{text}", probability * guess.probability, (*ids, guess.word_id))
            for guess in self._predictor.rank(Path(ids, f"{head}-"), tail).guesses[:most]
            if probability * guess.probability >= _LEAST_FOLLOWER
            and (text := self._renderer.last_part(ids[-1], guess.word_id, guess.capital_share, tail)) != tail
        ]
