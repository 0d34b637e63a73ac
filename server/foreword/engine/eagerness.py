from typing import NamedTuple

from foreword.settings import Eagerness


class Thresholds(NamedTuple):
    """The least probability for each kind of offer."""

    ghost: float
    unasked_menu: float  # of its best item, when the writer has only typed a space
    item: float
    only_hard_words: bool = False  # long or rare ones, and names


THRESHOLDS: dict[Eagerness, Thresholds] = {
    "minimal": Thresholds(ghost=0.7, unasked_menu=0.6, item=0.03, only_hard_words=True),
    "quiet": Thresholds(ghost=0.7, unasked_menu=0.6, item=0.03),
    "normal": Thresholds(ghost=0.57, unasked_menu=0.35, item=0),
    "eager": Thresholds(ghost=0.3, unasked_menu=0.05, item=0),
}
