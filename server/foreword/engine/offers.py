"""From suggestions to what the writer is shown: a menu, and ghost text."""

import numpy as np

from foreword.engine.eagerness import Thresholds
from foreword.engine.predictor import Predictor
from foreword.engine.suggestions import Suggester, Suggestion
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN

_GOOD_MATCH, _LONG_SHOT = 0.05, 0.005
# An item that adds a letter or two saves little or nothing, so it must be that much likelier to lead.
_WORTH_OF_LETTERS = {1: 0.05, 2: 0.7}
_SHOWN_AS = {BOUNDARY: "¶", UNKNOWN: "…", NUMBER: "#"}


class Offers:
    """For one place in a document, whatever is typed there."""

    def __init__(self, predictor: Predictor, thresholds: Thresholds, after: str) -> None:
        self._predictor, self._thresholds = predictor, thresholds
        self._suggester = Suggester(predictor, after, only_hard_words=thresholds.only_hard_words)

    def menu(self, prefix: str, size: int, *, asked: bool = True) -> list[Suggestion]:
        items = self._suggester.completions(prefix, size + 1)
        items.sort(key=lambda item: -_worth(item, prefix))
        if not asked:
            items = self._calmed(items, prefix)
        if items:
            items.insert(0, self._suggester.run_on(items[0]))
        if items and prefix:
            self._predictor.expect(items[0].path)
        if slips := self._suggester.slips(prefix):
            good = max(
                (rank for rank, item in enumerate(items, 1) if item.probability >= _GOOD_MATCH), default=0
            )
            items[good:good] = slips
        distinct: dict[str, Suggestion] = {}
        for item in items:
            if item.probability >= self._thresholds.item:
                distinct.setdefault(item.text, item)
        return list(distinct.values())[: size if asked else 3]

    def ghost(self, prefix: str, selected: str | None = None) -> Suggestion | None:
        """Text that only adds to the prefix. With a menu item selected, it can only be built on that."""
        for word in self._suggester.completions(prefix, 2):
            if word.probability >= self._thresholds.ghost and word.text.startswith(prefix):
                item = self._suggester.run_on(word)
                saves_keys = len(item.text) > len(prefix) + 1
                if saves_keys and self._suggester.fits(item) and item.text.startswith(selected or ""):
                    return item
        return None

    def matched_contexts(self, items: list[Suggestion]) -> list[str]:
        """For each item, the longest run of words before the cursor that it has been seen to follow."""
        outlook, words = self._predictor.outlook(), self._predictor.situation.lexicon.words
        tokens = [_SHOWN_AS.get(words[token], words[token]) for token in outlook.context]
        depths = outlook.depths(np.array([item.ids[0] for item in items], np.int32))
        return [" ".join(tokens[len(tokens) - depth :]) for depth in depths]

    def _calmed(self, items: list[Suggestion], prefix: str) -> list[Suggestion]:
        """Unasked, long shots are left out, and so are words not yet begun unless one is a strong guess."""
        not_begun = [item for item in items if not prefix or " " in item.text]
        strong = self._thresholds.unasked_menu
        is_open = any(item.probability >= strong and self._suggester.fits(item) for item in not_begun)
        return [
            item
            for item in items
            if (is_open and item.probability >= _GOOD_MATCH)
            or (item not in not_begun and item.probability >= _LONG_SHOT)
        ]


def _worth(item: Suggestion, prefix: str) -> float:
    only_adds = prefix and item.text.startswith(prefix)
    return item.probability * (_WORTH_OF_LETTERS.get(len(item.text) - len(prefix), 1) if only_adds else 1)
