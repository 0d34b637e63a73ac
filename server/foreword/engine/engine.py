"""The engine that the server, the terminal and the evaluation all call."""

from collections.abc import Sequence

from foreword.engine.offers import Offers
from foreword.engine.packs import Packs
from foreword.engine.predictor import Predictor
from foreword.engine.ranker import Rankers
from foreword.engine.scorer import Scorer
from foreword.engine.situation import Situation
from foreword.engine.typos import Typos
from foreword.engine.vocabulary import Vocabulary, WordRules
from foreword.memory.memory import Memory
from foreword.text.cursor import Cursor
from foreword_pack.reader import Pack

_SCORED_CHARACTERS = 8000


class Engine:
    def __init__(self, packs: Sequence[Pack], rules: WordRules, rankers: Rankers | None = None) -> None:
        """With no rankers, the blend's own order stands."""
        self._packs, self._rankers = Packs(packs), rankers
        self.memory = Memory(self._packs.words, self._packs.frequencies.max(axis=0))
        self.scorer: Scorer | None = None
        self.set_rules(rules)

    def set_rules(self, rules: WordRules) -> None:
        self.vocabulary = Vocabulary(self._packs, self.memory.lexicon, rules)
        self._typos = Typos(self.vocabulary)
        self._latest: tuple[object, Offers] | None = None

    def offers(self, cursor: Cursor) -> Offers:
        """The work for a word is done once, at its start. Its letters then only narrow the choice."""
        text = self._text_for_scorer(cursor)
        prose = cursor.before, cursor.after, cursor.above, cursor.below
        key = prose, text, self.memory.archive.revision, self.scorer
        if not self._latest or self._latest[0] != key:
            self._latest = None  # its memory can be used again
            self._latest = key, Offers(self.predictor(cursor), cursor.after)
        return self._latest[1]

    def predictor(self, cursor: Cursor) -> Predictor:
        situation = Situation(self.memory.passage(cursor), self.memory.archive, self.vocabulary, self._typos)
        return Predictor(situation, self._rankers, self.scorer, self._text_for_scorer(cursor))

    def _text_for_scorer(self, cursor: Cursor) -> str:
        return cursor.document.text_before(cursor.start, _SCORED_CHARACTERS) if self.scorer else ""
