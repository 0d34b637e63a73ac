"""Runs the stages, one way: context, sources, features, rank, phrases, gate, render.

No stage calls another. A phrase is the first four run again, from here, on a longer context.
"""

from functools import partial

import numpy as np

from foreword.engine import gate, phrases, render
from foreword.engine.blend import Blend, Blender, advised
from foreword.engine.candidates import Candidates, Query, find_candidates
from foreword.engine.capitals import capital_shares
from foreword.engine.context import Context, extended
from foreword.engine.dictionary import Dictionary
from foreword.engine.features import Features, features_of
from foreword.engine.forms import Forms
from foreword.engine.mending import mend
from foreword.engine.phrases import Suggestion
from foreword.engine.rank import Guess, Ranking, rank
from foreword.engine.ranker import Rankers
from foreword.engine.render import Item
from foreword.engine.sources.model import ModelSource
from foreword.engine.usage import Usage
from foreword.engine.withheld import Withheld
from foreword_pack.tokens import fold

_GUESSES_FOR_A_CALM_MENU, _GUESSES_FOR_GHOST_TEXT = 5, 2
_MOST_BLENDS, _MOST_RANKINGS = 16, 64  # a blend holds a few arrays as long as the lexicon


class Pipeline:
    """For one place in a document. Its blends are made once, and each letter then only narrows the choice."""

    def __init__(
        self,
        context: Context,
        usage: Usage,
        dictionary: Dictionary,
        withheld: Withheld,
        rankers: Rankers | None,
        model: ModelSource | None,
    ) -> None:
        self.context, self.usage, self._dictionary = context, usage, dictionary
        self._withheld, self._rankers, self._model = withheld, rankers, model
        self._blender, self._forms = Blender(usage, dictionary), Forms(context, usage, dictionary)
        self._blends: dict[object, Blend] = {}
        self._rankings: dict[object, Ranking] = {}

    def menu(self, prefix: str, size: int) -> list[Item]:
        """The full list, on request."""
        exact = self._led_by_a_phrase(render.by_worth(self._completions(prefix, size + 1), prefix), prefix)
        return self._items(render.distinct(render.with_mended(exact, self._mended(prefix)))[:size])

    def calm_menu(self, prefix: str, look: float) -> list[Item]:
        words = sorted(self._unasked(prefix, _GUESSES_FOR_A_CALM_MENU), key=lambda word: -word.probability)
        offers = render.distinct(self._led_by_a_phrase(words, prefix))
        return self._items(gate.rows_among(offers, prefix, self._finished(prefix), look))

    def ghost(self, prefix: str, look: float, selected: str = "") -> Suggestion | None:
        """With a menu's row selected, ghost text can only be built on that."""
        words = self._unasked(prefix, _GUESSES_FOR_GHOST_TEXT)
        offers = [offer for word in words for offer in self._run_on(word) if offer.text.startswith(selected)]
        return gate.ghost_among(offers, prefix, self._finished(prefix), look)

    def features(self, query: Query) -> tuple[Candidates, Features]:
        blend, dictionary = self._blend(query.context), self._dictionary
        shares = partial(capital_shares, query.context, blend, self.usage, dictionary)
        candidates = find_candidates(query, blend, dictionary, self._withheld, shares)
        return candidates, features_of(candidates, query, blend, dictionary)

    def _blend(self, context: Context) -> Blend:
        if not (blend := self._blends.get(key := (context.tokens, context.text))):
            if len(self._blends) > _MOST_BLENDS:
                self._blends.clear()
            blend = self._blends[key] = self._blender.blend(context)
        # A model that has yet to answer for this place is not asked about the next.
        if self._model and "model" not in blend.evidence and (context is self.context or self._is_advised()):
            blend = self._blends[key] = advised(blend, self._model, context)
        return blend

    def _is_advised(self) -> bool:
        return self._model is not None and "model" in self._blend(self.context).evidence

    def _rank(self, context: Context, prefix: str, *, is_spaced: bool = True) -> Ranking:
        is_advised = self._model is not None and "model" in self._blend(context).evidence
        if (key := (context.tokens, context.text, prefix, is_spaced, is_advised)) not in self._rankings:
            if len(self._rankings) > _MOST_RANKINGS:
                self._rankings.clear()
            ranker = self._rankers and (self._rankers.with_scorer if is_advised else self._rankers.alone)
            self._rankings[key] = rank(*self.features(Query(context, prefix, is_spaced)), ranker)
        return self._rankings[key]

    def _completions(self, prefix: str, most: int) -> list[Suggestion]:
        ranking, found = self._rank(self.context, prefix), []
        for word in phrases.words(ranking.best(most), prefix, self._forms):
            if word.text != prefix:
                found.append(word)
            elif word.probability >= phrases.WORD_IS_FINISHED:
                found += self._continued(word, phrases.LEAST_PAIR, most)
        parts, hyphen, tail = prefix.rpartition("-")
        if hyphen and tail and ranking.rest >= phrases.TERM_IS_NEW:
            head = Suggestion(parts + hyphen, ranking.rest, tuple(map(self._id_of, parts.split("-"))))
            ranking = self._rank(extended(self.context, head.ids, head.text, self._dictionary), tail)
            found += phrases.compounds(head, ranking.best(most), tail, self._forms)
        return found

    def _continued(self, phrase: Suggestion, least: float, most: int) -> list[Suggestion]:
        if phrase.probability < least or self.context.following is not None:
            return []
        context = extended(self.context, phrase.ids, f"{phrase.text} ", self._dictionary)
        return phrases.continued(
            phrase, self._rank(context, "", is_spaced=False).best(most), least, self._forms
        )

    def _run_on(self, word: Suggestion) -> list[Suggestion]:
        """The word, and each longer phrase that stays likely."""
        least = phrases.LEAST_ADVISED_PHRASE if self._is_advised() else phrases.LEAST_PHRASE
        found = [phrase := word]
        while len(phrase.ids) < phrases.LONGEST_PHRASE and (longer := self._continued(phrase, least, 1)):
            last = longer[0].ids[-1]
            if last in phrase.ids[-2:] or (
                self.context.language.is_foreign and self._dictionary.is_known[last]
            ):
                break
            found.append(phrase := longer[0])
        return found

    def _led_by_a_phrase(self, words: list[Suggestion], prefix: str) -> list[Suggestion]:
        if not words:
            return []
        phrase = self._run_on(words[0])[-1]
        if prefix and self._model and self._is_advised():
            self._model.scorer.expect(f"{self.context.text}{phrase.text} ")
        return [phrase, *words]

    def _unasked(self, prefix: str, most: int) -> list[Suggestion]:
        words = [] if self.context.language.is_foreign else self._completions(prefix, most)
        return [word for word in words if word.ids[-1] != self.context.following]

    def _mended(self, prefix: str) -> list[Suggestion]:
        blend, mass = self._blend(self.context), self._rank(self.context, prefix).mass
        if not (found := mend(prefix, mass, blend.probabilities, self._dictionary, self._withheld)):
            return []
        shares = capital_shares(self.context, blend, self.usage, self._dictionary, np.array(list(found)))
        return phrases.words(map(Guess, found.values(), found, shares.tolist()), prefix, self._forms)

    def _finished(self, prefix: str) -> float:
        return self._rank(self.context, prefix).probability_of(self._dictionary.lexicon.ids.get(fold(prefix)))

    def _id_of(self, word: str) -> int:
        """That of UNKNOWN also for a word that lingers in the lexicon from deleted text."""
        dictionary = self._dictionary
        word_id = dictionary.lexicon.ids.get(fold(word), dictionary.size)
        is_there = word_id < dictionary.size and (
            dictionary.is_known[word_id] or self.usage.anywhere(word_id)
        )
        return word_id if is_there else dictionary.lexicon.unknown

    def _items(self, rows: list[Suggestion]) -> list[Item]:
        return render.items(rows, self.context, self._blend(self.context), self._dictionary.lexicon.words)
