"""The last stage: suggestions as the rows of a menu."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from foreword.engine.blend import Blend
from foreword.engine.context import Context
from foreword.engine.phrases import Suggestion
from foreword_pack.tokens import BOUNDARY, NUMBER, UNKNOWN

_GOOD_MATCH = 0.05
# An item that adds a letter or two saves little or nothing, so it must be that much likelier to lead.
_WORTH_OF_LETTERS = {1: 0.05, 2: 0.7}
_SHOWN_AS = {BOUNDARY: "¶", UNKNOWN: "…", NUMBER: "#"}


class Item(NamedTuple):
    text: str  # in place of the prefix
    probability: float
    context: str  # the words before the cursor that it has been seen to follow

    @property
    def detail(self) -> str:
        share = f"{self.probability:.0%}" if self.probability >= 0.005 else "<1%"
        return f"{share} after “{self.context}”" if self.context else share


def by_worth(suggestions: Iterable[Suggestion], prefix: str) -> list[Suggestion]:
    def worth(item: Suggestion) -> float:
        only_adds = prefix and item.text.startswith(prefix)
        return item.probability * (_WORTH_OF_LETTERS.get(len(item.text) - len(prefix), 1) if only_adds else 1)

    return sorted(suggestions, key=worth, reverse=True)


def with_mended(exact: list[Suggestion], mended: list[Suggestion]) -> list[Suggestion]:
    """Words that mend a slip stand below every good match."""
    good = max((place for place, item in enumerate(exact, 1) if item.probability >= _GOOD_MATCH), default=0)
    return [*exact[:good], *mended, *exact[good:]]


def distinct(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    by_text: dict[str, Suggestion] = {}
    for suggestion in suggestions:
        by_text.setdefault(suggestion.text, suggestion)
    return list(by_text.values())


def items(rows: Sequence[Suggestion], context: Context, blend: Blend, words: Sequence[str]) -> list[Item]:
    ids = np.array([row.ids[0] for row in rows], np.int32)
    in_packs = blend.evidence["packs"].about_words(ids)["pack_depth"]
    depths = np.maximum(blend.followers.depths(ids), in_packs).tolist()
    tokens = [_SHOWN_AS.get(words[token], words[token]) for token in context.tokens]
    return [
        Item(row.text, row.probability, " ".join(tokens[len(tokens) - depth :]))
        for row, depth in zip(rows, depths, strict=True)
    ]
