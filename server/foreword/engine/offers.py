"""From ranked words to what the writer is shown: a menu, and ghost text."""

from typing import NamedTuple

import numpy as np

from foreword.engine.eagerness import Thresholds
from foreword.engine.predictor import HERE, Guess, Path, Predictor
from foreword.engine.render import Renderer
from foreword.engine.slips import forgive_slip
from foreword.engine.vocabulary import FREQUENCY, IS_KNOWN
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN, WORD, fold

LONGEST_PHRASE = 8  # in words
_PHRASE_STEP = 0.55  # each further word of a phrase is at least this likely
_PHRASE_IN_MENU = 0.5  # and its first word this likely
_WORD_FINISHED = 0.2  # how likely the prefix must be a whole word for the next one to be offered with it
_LEAST_FOLLOWER = 0.02
_GOOD_MATCH = 0.05
_LONG_WORD, _RARE_WORD = 8, 1e-5
_ONE_LETTER_WORTH = 0.3


class Suggestion(NamedTuple):
    text: str  # in place of the prefix
    probability: float
    ids: tuple[int, ...]  # of its words

    @property
    def path(self) -> Path:
        return Path(self.ids, f"{self.text} ")


class Offers:
    """For one place in a document, whatever is typed there."""

    def __init__(self, predictor: Predictor, thresholds: Thresholds, after: str) -> None:
        self._predictor, self._thresholds = predictor, thresholds
        self._situation = predictor.situation
        self._renderer = Renderer(self._situation)
        following = WORD.match(after.lstrip(" "))
        self._following = self._situation.lexicon.ids.get(fold(following[0])) if following else None

    def menu(self, prefix: str, size: int) -> list[Suggestion]:
        ranked = self._ranked(prefix, size)
        if ranked and ranked[0].probability >= _PHRASE_IN_MENU:
            ranked.insert(0, self._run_on(ranked[0], _PHRASE_IN_MENU * _PHRASE_STEP))
        if ranked and prefix:
            self._predictor.expect(ranked[0].path)
        good = sum(item.probability >= _GOOD_MATCH for item in ranked)
        ranked[good:good] = self._slips(prefix)
        distinct = {item.text: item for item in ranked if item.probability >= self._thresholds.item}
        return list(distinct.values())[:size]

    def ghost(self, prefix: str, selected: str | None = None) -> Suggestion | None:
        """Text that only adds to the prefix. With a menu item selected, it can only be built on that."""
        least = self._thresholds.ghost
        for item in self._ranked(prefix, 3):
            if item.probability >= least and item.text.startswith(prefix) and self._suits_language(item):
                item = self._run_on(item, least)
                saves_keys = len(item.text) > len(prefix) + 1 and item.ids[-1] != self._following
                if saves_keys and item.text.startswith(selected or ""):
                    return item
        return None

    def matched_contexts(self, items: list[Suggestion]) -> list[str]:
        """For each item, the longest run of words before the cursor that it has been seen to follow."""
        outlook, words = self._predictor.outlook(), self._situation.lexicon.words
        tokens = [_SHOWN_AS.get(words[token], words[token]) for token in outlook.context]
        depths = outlook.depths(np.array([item.ids[0] for item in items], np.int32))
        return [" ".join(tokens[len(tokens) - depth :]) for depth in depths]

    def _ranked(self, prefix: str, size: int) -> list[Suggestion]:
        ranking = self._predictor.rank(HERE, prefix)
        items: list[Suggestion] = []
        for probability, word_id, capital_share in self._wanted(ranking.guesses)[: size + 1]:
            text = self._renderer.first_word(word_id, capital_share, prefix)
            item = Suggestion(text, probability, (word_id,))
            if text != prefix:
                items.append(item)
            elif probability >= _WORD_FINISHED and self._following is None:
                items += self._continuations(item, _LEAST_FOLLOWER, size)
        items += self._compounds(prefix, ranking.rest, size)
        typed = len(prefix)
        return sorted(
            items,
            key=lambda i: -i.probability * (_ONE_LETTER_WORTH if typed and len(i.text) == typed + 1 else 1),
        )

    def _compounds(self, prefix: str, probability: float, size: int) -> list[Suggestion]:
        """New hyphenated terms, by completing the part after the last hyphen."""
        head, hyphen, tail = prefix.rpartition("-")
        if not hyphen or not tail:
            return []
        lexicon = self._situation.lexicon
        ids = tuple(lexicon.ids.get(fold(part), lexicon.unknown) for part in head.split("-"))
        return [
            Suggestion(f"{head}-{text}", probability * guess.probability, (*ids, guess.word_id))
            for guess in self._wanted(self._predictor.rank(Path(ids, f"{head}-"), tail).guesses)[:size]
            if (text := self._renderer.last_part(ids[-1], guess.word_id, guess.capital_share, tail)) != tail
        ]

    def _slips(self, prefix: str) -> list[Suggestion]:
        outlook = self._predictor.outlook()
        found = forgive_slip(outlook, prefix, self._predictor.rank(HERE, prefix).mass)
        if not found:
            return []
        shares = outlook.capital_shares(np.array([word_id for word_id, _ in found], np.int32)).tolist()
        guesses = [Guess(p, word_id, share) for (word_id, p), share in zip(found, shares, strict=True)]
        return [
            Suggestion(self._renderer.first_word(word_id, share, prefix), probability, (word_id,))
            for probability, word_id, share in self._wanted(guesses)
        ]

    def _run_on(self, item: Suggestion, least: float) -> Suggestion:
        """The item with as many more words as stay likely."""
        while len(item.ids) < LONGEST_PHRASE and self._following is None:
            longer = self._continuations(item, max(least, item.probability * _PHRASE_STEP), 1)
            if not longer or longer[0].ids[-1] in item.ids[-2:] or not self._suits_language(longer[0]):
                break
            item = longer[0]
        return item

    def _continuations(self, item: Suggestion, least: float, most: int) -> list[Suggestion]:
        if item.probability < least:
            return []
        guesses = self._wanted(self._predictor.rank(item.path, "", spaced=False).guesses)[:most]
        return [
            Suggestion(
                f"{item.text} {self._renderer.next_word(item.ids[-1], word_id, capital_share, item.text)}",
                item.probability * probability,
                (*item.ids, word_id),
            )
            for probability, word_id, capital_share in guesses
            if item.probability * probability >= least
        ]

    def _wanted(self, guesses: list[Guess]) -> list[Guess]:
        if not self._thresholds.only_hard_words:
            return guesses
        words, traits = self._situation.lexicon.words, self._situation.vocabulary.traits
        return [
            guess
            for guess in guesses
            if len(words[guess.word_id]) >= _LONG_WORD
            or traits[guess.word_id, FREQUENCY] < _RARE_WORD
            or (guess.capital_share > 0.9 and words[guess.word_id].partition("'")[0] != "i")
        ]

    def _suits_language(self, item: Suggestion) -> bool:
        """In a language that no pack knows, the packs' words are the wrong language's."""
        return not self._situation.is_foreign or not self._situation.vocabulary.traits[item.ids[-1], IS_KNOWN]


_SHOWN_AS = {BOUNDARY: "¶", UNKNOWN: "…", NUMBER: "#"}
