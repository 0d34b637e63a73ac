from typing import NamedTuple

from foreword.engine.context import Context
from foreword.engine.dialect import Dialect
from foreword.engine.dictionary import ADDED_WORD_FREQUENCY, Dictionary
from foreword.engine.sources import Columns, Evidence
from foreword.memory.lexicon import Floats, Ids

_WEIGHT_IN_A_FOREIGN_PARAGRAPH = 0.02


class PacksSource(NamedTuple):
    """The packs' n-grams, and the words that the writer has added to them."""

    dictionary: Dictionary
    dialect: Dialect
    weight: float

    def consult(self, context: Context, blend: Floats) -> Evidence:
        dictionary, language = self.dictionary, context.language
        tokens = dictionary.for_packs(context.tokens)
        probabilities, depths = dictionary.packs.predict(tokens, language.pack_weights, len(blend))
        probabilities[dictionary.added] += ADDED_WORD_FREQUENCY
        self.dialect.respell(probabilities)
        blend += probabilities * (
            self.weight * (_WEIGHT_IN_A_FOREIGN_PARAGRAPH if language.is_foreign else 1)
        )

        def about_words(ids: Ids) -> Columns:
            return {"packs": probabilities.take(ids), "pack_depth": depths.take(ids)}

        return Evidence(about_words, {"deepest_pack_match": depths.max().item()})
