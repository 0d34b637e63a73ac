"""The engine that the server, the terminal and the evaluation all call."""

from collections.abc import Sequence

from foreword.engine.eagerness import THRESHOLDS
from foreword.engine.offers import Offers
from foreword.engine.packs import Packs
from foreword.engine.predictor import Predictor
from foreword.engine.ranker import Ranker
from foreword.engine.situation import Situation
from foreword.engine.vocabulary import Vocabulary, WordRules
from foreword.memory.memory import Memory
from foreword.text.cursor import Cursor
from foreword_pack.reader import Pack


class Engine:
    def __init__(self, packs: Sequence[Pack], rules: WordRules, ranker: Ranker | None = None) -> None:
        """With no ranker, the blend's own order stands."""
        self._packs, self._ranker = Packs(packs), ranker
        self.memory = Memory(self._packs.words)
        self.thresholds = THRESHOLDS["normal"]
        self.set_rules(rules)

    def set_rules(self, rules: WordRules) -> None:
        self._vocabulary = Vocabulary(self._packs, self.memory.lexicon, rules)
        self._latest: tuple[object, Offers] | None = None

    def offers(self, cursor: Cursor) -> Offers:
        """The work for a word is done once, at its start. Its letters then only narrow the choice."""
        key = (
            cursor.before,
            cursor.after,
            cursor.above,
            cursor.below,
            self.memory.archive.revision,
            self.thresholds,
        )
        if not self._latest or self._latest[0] != key:
            self._latest = None  # its arrays can be used again
            self._latest = (
                key,
                Offers(Predictor(self.situation(cursor), self._ranker), self.thresholds, cursor.after),
            )
        return self._latest[1]

    def situation(self, cursor: Cursor) -> Situation:
        return Situation(self.memory.passage(cursor), self.memory.archive, self._vocabulary)
