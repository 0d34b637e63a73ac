"""What may follow one context: the packs and the memory blended, and the evidence about each word."""

import math
from collections.abc import Sequence

import numpy as np

from foreword.engine.scorer import Advice
from foreword.engine.situation import CASE_EVIDENCE, LONGEST_CONTEXT, Situation
from foreword.engine.tally import Tally
from foreword.engine.vocabulary import ADDED_WORD_FREQUENCY, FREQUENCY, IS_WORD
from foreword.memory.lexicon import Floats, Ids
from foreword.memory.stream import CAPITAL, CASES, FORCED, find_matches

_DOCUMENT_OVER_ARCHIVE = 2  # how many uses elsewhere one use in this document is worth
_DOUBT = 4.0  # uses of a context that are credited to unseen words, for each word that was seen
_SHARE_OF_OWN_UNIGRAMS = 0.3
_ADVICE_WEIGHT = 0.9
_FOREIGN_PACK_WEIGHT = 0.02
_PACK_CASE_WEIGHT, _ARCHIVE_CASE_WEIGHT = 2.0, 0.5

# After the very same word, even a title's capital tells of a name: "Time Warner Cable".
_CASE_AFTER_WORD = 1.5 * CASE_EVIDENCE
_CASE_AFTER_WORD[CAPITAL + FORCED] = 0.6
# From counts by the exact depth of a match to counts by its least depth, for the two sources side by side.
_AT_LEAST = np.kron(np.eye(2), np.tri(LONGEST_CONTEXT)).astype(np.float32)
_POOL = np.kron([[_DOCUMENT_OVER_ARCHIVE], [1]], np.eye(LONGEST_CONTEXT)).astype(np.float32)


class Outlook:
    def __init__(self, situation: Situation, context: Sequence[int]) -> None:
        self.situation = situation
        boundary = situation.lexicon.boundary
        start = max((at for at, token in enumerate(context) if token == boundary), default=0)
        self.context = list(context[start:][-LONGEST_CONTEXT:])
        self.starts_sentence = self.context[-1] == boundary
        packs = situation.vocabulary.packs
        self.pack, self.pack_depths = packs.predict(self.context, situation.pack_weights, situation.size)
        self._count_followers()
        self.blend = self.counted_blend = self._blend()
        self.advice: Advice | None = None
        self.summary = self._summarize()

    def take(self, advice: Advice | None) -> None:
        """Let a scorer's advice lead the blend."""
        if advice:
            self.advice = advice
            self.blend = _ADVICE_WEIGHT * advice.probabilities + (1 - _ADVICE_WEIGHT) * self.counted_blend
            self.word_mass = float(self.blend.sum())
            self.other_mass = max(0.0, 1 - self.word_mass)
            self.summary = self._summarize()

    def capital_shares(self, ids: Ids) -> Floats:
        """How likely each word is to be written with a capital here, unless it starts a sentence."""
        situation = self.situation
        here = situation.case_counts.take(situation.tally.row_of.take(ids), axis=0)
        elsewhere = situation.archive.case_counts().take(ids, axis=0).astype(np.float32)
        uses = (here + elsewhere * _ARCHIVE_CASE_WEIGHT) @ CASE_EVIDENCE
        uses += situation.vocabulary.capital_prior.take(ids, axis=0) * _PACK_CASE_WEIGHT
        after = self._follower_cases.take(self.tally.row_of.take(ids), axis=0)
        shares: Floats = (after[:, 0] + uses[:, 0] / (uses[:, 1] + 1e-6)) / (after[:, 1] + 1)
        if self.advice and not self.starts_sentence:
            everything, capitals = (values.take(ids) for values in self.advice)
            advised = capitals / (everything + 1e-20)
            # The scorer knows only a word's first token, so it moves the odds and does not set them.
            odds = (shares + 0.01) / (1.01 - shares) * (advised + 0.01) / (1.01 - advised)
            shares = np.sqrt(odds) / (1 + np.sqrt(odds))
        return shares

    def depths(self, ids: Ids) -> list[int]:
        """How many of the context's tokens each word has been seen to follow."""
        own = np.count_nonzero(self._pooled.take(self.tally.row_of.take(ids), axis=0), axis=1)
        depths: list[int] = np.maximum(own, self.pack_depths.take(ids)).tolist()
        return depths

    def _count_followers(self) -> None:
        """Tabulate each word's uses after the last 1, 2, ... tokens, in the document and in the archive."""
        situation = self.situation
        here = find_matches(situation.passage.stream, self.context)
        elsewhere = situation.archive.matches(self.context)
        self.tally = tally = Tally(np.concatenate([here.followers, elsewhere.followers]), situation.size)
        kinds = np.concatenate([here.depths - 1, elsewhere.depths + (LONGEST_CONTEXT - 1)])
        self.follows = tally.count_by(kinds, 2 * LONGEST_CONTEXT) @ _AT_LEAST
        self.follows[tally.row_of[situation.lexicon.gap]] = 0
        self._pooled = self.follows @ _POOL
        self.totals = self.follows.sum(axis=0)
        self.varieties = np.sign(self._pooled).sum(axis=0)
        cases = np.concatenate([here.cases, elsewhere.cases])
        evidence = (
            _CASE_AFTER_WORD if situation.vocabulary.traits[self.context[-1], IS_WORD] else CASE_EVIDENCE
        )
        self._follower_cases = tally.count_by(cases, CASES) @ evidence

    def _blend(self) -> Floats:
        """Witten-Bell interpolation of the writer's n-grams, over the packs and the writer's unigrams."""
        situation = self.situation
        _, document, archive = (situation.source_weights * _SHARE_OF_OWN_UNIGRAMS).tolist()
        pack = (1 - document - archive) * (_FOREIGN_PACK_WEIGHT if situation.is_foreign else 1)
        left, by_depth = 1.0, np.zeros(LONGEST_CONTEXT, np.float32)
        totals, varieties = (self.totals @ _POOL).tolist(), self.varieties.tolist()
        for depth in reversed(range(LONGEST_CONTEXT)):
            if totals[depth]:
                by_depth[depth] = weight = left / (totals[depth] + _DOUBT * varieties[depth])
                left -= weight * totals[depth]

        self.pack[situation.vocabulary.added] += ADDED_WORD_FREQUENCY
        self._respell(self.pack)
        blend: Floats = self.pack * (left * pack)
        if situation.archive.size:
            blend += situation.archive_counts * (left * archive / (situation.archive.size + 50))
        recencies = situation.uses[1:, 3]
        blend[situation.tally.words] += recencies * (left * document / (recencies.sum() + 50))
        blend[self.tally.words] += self._pooled[1:] @ by_depth
        self._respell(blend)
        self.other_mass = float(blend.sum())
        blend *= situation.vocabulary.offerable
        self.word_mass = float(blend.sum())
        self.other_mass = max(0.0, self.other_mass - self.word_mass)
        return blend

    def _summarize(self) -> list[float]:
        """What the ranker is told about the context itself."""
        situation, last = self.situation, self.context[-1]
        sizes = [len(situation.tally.rows), situation.archive.size, len(self.context)]
        last_traits = situation.vocabulary.traits[last].tolist()
        return [
            *map(math.log1p, [*self.totals.tolist(), *self.varieties.tolist(), *sizes]),
            *situation.source_weights.tolist()[1:],
            situation.foreignness,
            self.starts_sentence,
            self.word_mass,
            math.log(last_traits[FREQUENCY] + 1e-8),
            last_traits[IS_WORD],
            self.pack_depths.max().item(),
        ]

    def _respell(self, probabilities: Floats) -> None:
        if self.situation.respellings:
            wrong, right = self.situation.respellings
            probabilities[right] += probabilities.take(wrong)
            probabilities[wrong] = 0
