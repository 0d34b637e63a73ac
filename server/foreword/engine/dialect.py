"""US or UK spelling, as the writer has it."""

from typing import NamedTuple

from foreword.engine.usage import Usage
from foreword.memory.lexicon import Floats, Ids


class Dialect(NamedTuple):
    unwanted: Ids  # the words of the spelling that the writer does not use
    twins: Ids

    @staticmethod
    def of(usage: Usage, spellings: Ids) -> "Dialect":
        """`spellings` has a row of US words, and one of their UK twins."""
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
