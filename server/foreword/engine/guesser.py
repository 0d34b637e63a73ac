"""Runs the stages from sources to rank. A context is blended once, and a letter only narrows the choice."""

from functools import partial

import numpy as np

from foreword.engine.blend import Blend, Blender
from foreword.engine.candidates import Candidates, Query, find_candidates
from foreword.engine.capitals import capital_shares
from foreword.engine.context import Context
from foreword.engine.dictionary import Dictionary
from foreword.engine.features import Features, features_of
from foreword.engine.mending import mend
from foreword.engine.rank import Guess, Ranking, rank
from foreword.engine.ranker import Rankers
from foreword.engine.sources.model import ModelSource, Verdicts
from foreword.engine.usage import Usage
from foreword.engine.withheld import Withheld
from foreword.memory.lexicon import search_key
from foreword_pack.tokens import fold

_MOST_BLENDS, _MOST_RANKINGS = 16, 64  # a blend holds a few arrays as long as the lexicon


class Guesser:
    """For one place in a document, and the places that a phrase from there leads to."""

    def __init__(
        self,
        context: Context,
        usage: Usage,
        dictionary: Dictionary,
        withheld: Withheld,
        rankers: Rankers | None,
        model: ModelSource | None,
    ) -> None:
        self.context, self.usage, self.dictionary = context, usage, dictionary
        self._withheld, self._rankers, self._model = withheld, rankers, model
        self._blender = Blender(context, usage, dictionary)
        self._blends: dict[object, Blend] = {}
        self._rankings: dict[object, Ranking] = {}

    @property
    def is_advised(self) -> bool:
        return self._model is not None and "model" in self.blend(self.context).evidence

    def expect(self, phrase: str) -> None:
        """Let the model work ahead on what may soon be written."""
        if self._model and self.is_advised:
            self._model.scorer.expect(f"{self.context.text}{phrase} ")

    def blend(self, context: Context) -> Blend:
        if not (blend := self._blends.get(key := (context.tokens, context.text))):
            if len(self._blends) > _MOST_BLENDS:
                self._blends.clear()
            blend = self._blends[key] = self._blender.blend(context)
        # A model that has yet to answer for this place is not asked about the next.
        if self._model and "model" not in blend.evidence and (context is self.context or self.is_advised):
            blend = self._blends[key] = self._blender.advised(blend, self._model, context)
        return blend

    def features(self, query: Query) -> tuple[Candidates, Features]:
        blend, dictionary = self.blend(query.context), self.dictionary
        shares = partial(capital_shares, query.context, blend, self.usage, dictionary)
        candidates = find_candidates(query, blend, dictionary, self._withheld, shares)
        return candidates, features_of(candidates, query, blend, dictionary, self._model_verdicts(query))

    def rank(self, query: Query) -> Ranking:
        context, prefix, is_spaced = query
        is_advised = self._model is not None and "model" in self.blend(context).evidence
        is_judged = is_advised and bool(self._model_verdicts(query))
        key = context.tokens, context.text, prefix, is_spaced, is_advised, is_judged
        if key not in self._rankings:
            if len(self._rankings) > _MOST_RANKINGS:
                self._rankings.clear()
            ranker = self._rankers and (self._rankers.with_scorer if is_advised else self._rankers.alone)
            self._rankings[key] = rank(*self.features(query), ranker)
        return self._rankings[key]

    def mended(self, prefix: str) -> list[Guess]:
        blend, mass = self.blend(self.context), self.rank(Query(self.context, prefix)).mass
        if not (found := mend(prefix, mass, blend.probabilities, self.dictionary, self._withheld)):
            return []
        shares = capital_shares(self.context, blend, self.usage, self.dictionary, np.array(list(found)))
        return list(map(Guess, found.values(), found, shares.tolist()))

    def _model_verdicts(self, query: Query) -> Verdicts:
        if not (self._model and query.context is self.context and self.context.ahead and self.is_advised):
            return {}
        letter = search_key(fold(query.prefix))[:1]
        return self._model.verdicts(self.context, self.blend(self.context).probabilities, letter)
