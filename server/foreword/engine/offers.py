"""From suggestions to what the writer is shown: a menu, and ghost text."""

import numpy as np

from foreword.engine import gate
from foreword.engine.predictor import Predictor
from foreword.engine.suggestions import Suggester, Suggestion
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN

_GOOD_MATCH = 0.05
_GUESSES_FOR_THE_GATE = 5
# An item that adds a letter or two saves little or nothing, so it must be that much likelier to lead.
_WORTH_OF_LETTERS = {1: 0.05, 2: 0.7}
_SHOWN_AS = {BOUNDARY: "¶", UNKNOWN: "…", NUMBER: "#"}


class Offers:
    """For one place in a document, whatever is typed there."""

    def __init__(self, predictor: Predictor, after: str) -> None:
        self._predictor = predictor
        self._suggester = Suggester(predictor, after)

    @property
    def is_foreign(self) -> bool:
        return self._predictor.situation.is_foreign

    def menu(self, prefix: str, size: int) -> list[Suggestion]:
        """The full list, on request."""
        items = self._suggester.completions(prefix, size + 1)
        items = self._with_phrase(sorted(items, key=lambda item: -_worth(item, prefix)), prefix)
        if slips := self._suggester.slips(prefix):
            good = max(
                (rank for rank, item in enumerate(items, 1) if item.probability >= _GOOD_MATCH), default=0
            )
            items[good:good] = slips
        return _distinct(items)[:size]

    def calm_menu(self, prefix: str, look: float) -> list[Suggestion]:
        items = sorted(self._unasked(prefix, _GUESSES_FOR_THE_GATE), key=lambda item: -item.probability)
        items = _distinct(self._with_phrase(items, prefix))
        return gate.rows_among(items, prefix, self._suggester.finished(prefix), look)

    def ghost(self, prefix: str, look: float, selected: str | None = None) -> Suggestion | None:
        """With a menu item selected, ghost text can only be built on that."""
        offers = [offer for word in self._unasked(prefix, 2) for offer in self._suggester.run_on(word)]
        offers = [offer for offer in offers if offer.text.startswith(selected or "")]
        return gate.ghost_among(offers, prefix, self._suggester.finished(prefix), look)

    def matched_contexts(self, items: list[Suggestion]) -> list[str]:
        """For each item, the longest run of words before the cursor that it has been seen to follow."""
        outlook, words = self._predictor.outlook(), self._predictor.situation.lexicon.words
        tokens = [_SHOWN_AS.get(words[token], words[token]) for token in outlook.context]
        depths = outlook.depths(np.array([item.ids[0] for item in items], np.int32))
        return [" ".join(tokens[len(tokens) - depth :]) for depth in depths]

    def _unasked(self, prefix: str, most: int) -> list[Suggestion]:
        items = [] if self.is_foreign else self._suggester.completions(prefix, most)
        return list(filter(self._suggester.fits, items))

    def _with_phrase(self, items: list[Suggestion], prefix: str) -> list[Suggestion]:
        if not items:
            return []
        phrase = self._suggester.run_on(items[0])[-1]
        if prefix:
            self._predictor.expect(phrase.path)
        return [phrase, *items]


def _distinct(items: list[Suggestion]) -> list[Suggestion]:
    by_text: dict[str, Suggestion] = {}
    for item in items:
        by_text.setdefault(item.text, item)
    return list(by_text.values())


def _worth(item: Suggestion, prefix: str) -> float:
    only_adds = prefix and item.text.startswith(prefix)
    return item.probability * (_WORTH_OF_LETTERS.get(len(item.text) - len(prefix), 1) if only_adds else 1)
