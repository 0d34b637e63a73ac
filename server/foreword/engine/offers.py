"""From ranked words to what the writer is shown: a menu, and ghost text."""

import numpy as np

from foreword.engine.eagerness import Thresholds
from foreword.engine.predictor import Predictor
from foreword.engine.suggestions import Suggester, Suggestion
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN

_PHRASE_IN_MENU = 0.5  # how likely the best item must be for it to run on
_GOOD_MATCH = 0.05
# An item that adds a letter or two saves little or nothing, so it must be that much likelier to lead.
_WORTH_OF_LETTERS = {1: 0.05, 2: 0.7}
_SHOWN_AS = {BOUNDARY: "¶", UNKNOWN: "…", NUMBER: "#"}
_GHOST_RUNS_ON = 0.7  # one wrong word spoils all of it


class Offers:
    """For one place in a document, whatever is typed there."""

    def __init__(self, predictor: Predictor, thresholds: Thresholds, after: str) -> None:
        self._predictor, self._thresholds = predictor, thresholds
        self._suggester = Suggester(predictor, after, only_hard_words=thresholds.only_hard_words)

    def menu(self, prefix: str, size: int) -> list[Suggestion]:
        def worth(item: Suggestion) -> float:
            mends_prefix = not item.text.startswith(prefix)
            letters = len(item.text) - len(prefix)
            return item.probability * (
                _WORTH_OF_LETTERS.get(letters, 1) if prefix and not mends_prefix else 1
            )

        items = sorted(self._suggester.completions(prefix, size + 1), key=worth, reverse=True)
        if items and items[0].probability >= _PHRASE_IN_MENU:
            items.insert(0, self._suggester.run_on(items[0], _PHRASE_IN_MENU / 2))
        if items and prefix:
            self._predictor.expect(items[0].path)
        if slips := self._suggester.slips(prefix):
            good = max(
                (rank for rank, item in enumerate(items, 1) if item.probability >= _GOOD_MATCH), default=0
            )
            items[good:good] = slips
        distinct = {item.text: item for item in items if item.probability >= self._thresholds.item}
        return list(distinct.values())[:size]

    def ghost(self, prefix: str, selected: str | None = None) -> Suggestion | None:
        """Text that only adds to the prefix. With a menu item selected, it can only be built on that."""
        for item in self._suggester.completions(prefix, 2):
            if item.probability < self._thresholds.ghost or not item.text.startswith(prefix):
                continue
            item = self._suggester.run_on(item, _GHOST_RUNS_ON)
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
