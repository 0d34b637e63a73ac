"""US or UK spelling, as the writer has it."""

from typing import NamedTuple

import numpy as np

from foreword.engine.dictionary import Dictionary
from foreword.engine.usage import Usage
from foreword.memory.lexicon import Floats, Ids


class Dialect(NamedTuple):
    unwanted: Ids  # the words of the spelling that the writer does not use
    twins: Ids

    @staticmethod
    def of(usage: Usage, dictionary: Dictionary) -> "Dialect":
        spellings = dictionary.spellings  # a row of US words, and one of their UK twins
        if (wanted := dictionary.rules.spelling) is not None:
            is_unwanted = ~np.isin(spellings[1 - wanted], dictionary.added)
            return Dialect(spellings[1 - wanted][is_unwanted], spellings[wanted][is_unwanted])
        nearby = usage.nearby(spellings)
        in_us, in_uk = nearby.sum(axis=1)
        if in_us == in_uk:
            in_us, in_uk = usage.archive.counts.take(spellings).sum(axis=1)
        other = int(in_us > in_uk)
        is_unwanted = (nearby[other] == 0) & (in_us != in_uk)  # Oxford has "colour" beside "organize"
        return Dialect(spellings[other][is_unwanted], spellings[1 - other][is_unwanted])

    def respell(self, probabilities: Floats) -> None:
        if len(self.unwanted):
            probabilities[self.twins] += probabilities.take(self.unwanted)
            probabilities[self.unwanted] = 0
