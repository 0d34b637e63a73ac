"""The text after the cursor. It proposes no word, but favours those that lead into it."""

import math

import numpy as np

from foreword.engine.context import Context
from foreword.engine.dictionary import Dictionary
from foreword.engine.sources import UNWRITTEN_TOKENS, Columns, Evidence
from foreword.engine.tally import Tally
from foreword.engine.usage import Usage
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.stream import find_leaders

WORD_FEATURES = [
    *("log_lift", "log_pack_lift", "log_gain_of_previous", "log_lift_of_next", "leads_to_both", "bridges"),
    *("is_looked_up", "is_following"),
]
SHARED_FEATURES = ["has_ahead", "ahead_is_word", "log_ahead_frequency", "log_mean_lift", "log_previous_lift"]
NOTHING_AHEAD = Evidence(
    lambda ids: dict.fromkeys(WORD_FEATURES, np.zeros(len(ids), np.float32)),
    dict.fromkeys(SHARED_FEATURES, 0),
)

_OWN_WEIGHT = 0.2  # of a token's frequency in the writer's text, beside that in the packs
_DOUBT = 2.5  # as with followers, each use of a word stands for some unseen ones too
_WORTH_A_LOOK_UP, _WORTH_ONE_IN_A_PHRASE = 0.003, 0.03  # a word's probability
_LEAST_LIFT, _LEAST_FREQUENCY = 1e-3, 1e-7


class AheadSource:
    """For one place. A word's lift is how many times likelier than usual it makes the tokens that follow."""

    def __init__(self, context: Context, usage: Usage, dictionary: Dictionary) -> None:
        self._context, self._dictionary = context, dictionary
        self._ahead = dictionary.for_packs(context.ahead)
        weights = context.language.pack_weights
        of_first, of_second = dictionary.packs.lifts(self._ahead, weights, dictionary.size)
        self._pack_lifts = of_first * of_second

        found = (
            find_leaders(stream, context.ahead) for stream in (usage.passage.stream, usage.archive.stream)
        )
        words, self._before_leaders, lead_to_both = map(np.concatenate, zip(*found, strict=True))
        self._leaders = leaders = Tally(words, dictionary.size)
        self._leads_to_both = leaders.sum(lead_to_both)
        own_frequency = len(words) / (len(usage.passage.stream.ids) + usage.archive.size + UNWRITTEN_TOKENS)
        frequency = dictionary.frequency.item(self._ahead[0]) + _OWN_WEIGHT * own_frequency + _LEAST_FREQUENCY
        chances = leaders.sum()[1:] / (_DOUBT * (usage.anywhere(leaders.words) + 1))
        of_first[leaders.words] += chances / frequency
        self._lifts = of_first * of_second
        self._summary = {
            "has_ahead": 1,
            "ahead_is_word": dictionary.is_word.item(context.ahead[0]),
            "log_ahead_frequency": math.log(frequency / _LEAST_FREQUENCY),
        }

    def consult(self, context: Context, blend: Floats) -> Evidence:
        """The insertion is as likely to end with the next word as to go on. If it ends, the lifts apply."""
        lifted = blend * self._lifts
        mean_lift = float(lifted.sum()) / (float(blend.sum()) + _LEAST_FREQUENCY)
        blend += lifted
        blend /= 1 + mean_lift
        summary = {
            "log_mean_lift": math.log(mean_lift + _LEAST_LIFT),
            "log_previous_lift": math.log(self._lifts.item(context.tokens[-1]) + _LEAST_LIFT),
        }
        bridges = self._leaders.sum(self._before_leaders == context.tokens[-1])
        own_uses = np.log1p([self._leads_to_both, bridges])
        least = _WORTH_A_LOOK_UP if context is self._context else _WORTH_ONE_IN_A_PHRASE
        closer_looks: dict[int, tuple[float, float]] = {}

        def about_words(ids: Ids) -> Columns:
            is_looked_up = blend.take(ids) > least
            closer = np.ones((len(ids), 2))
            for at, word in zip(is_looked_up.nonzero()[0].tolist(), ids[is_looked_up].tolist(), strict=True):
                closer[at] = closer_looks[word] = closer_looks.get(word) or self._look_up(context, word)
            logs = np.log(
                np.array([self._lifts.take(ids), self._pack_lifts.take(ids), *closer.T]) + _LEAST_LIFT
            )
            uses = own_uses.take(self._leaders.row_of.take(ids), axis=1)
            return dict(
                zip(WORD_FEATURES, (*logs, *uses, is_looked_up, ids == context.following), strict=True)
            )

        return Evidence(about_words, self._summary | summary)

    def _look_up(self, context: Context, word: int) -> tuple[float, float]:
        pair = self._dictionary.for_packs((context.tokens[-1], word))
        return self._dictionary.packs.closer_lifts(pair, self._ahead, context.language.pack_weights)
