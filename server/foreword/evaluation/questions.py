"""Held-out text as questions to a model: which token comes after these?"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from foreword.evaluation.split import has_words
from foreword_pack.build.arrays import Mask, Ngrams
from foreword_pack.build.text import BOUNDARY_NUMBER, Numbering, number_tokens, windows
from foreword_pack.errors import UserError
from foreword_pack.tokens import UNKNOWN, fold, is_word
from foreword_pack.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Questions:
    ngrams: Ngrams  # each line is a context, and then the answer
    is_word: Mask  # of each answer; punctuation, numbers and sentence ends are not words
    is_known: Mask  # of each answer
    offerable: Mask  # of each id of the vocabulary


class HeldOut:
    """A text to put to models with any vocabulary and rules."""

    def __init__(self, documents: Iterable[str]) -> None:
        self._documents = list(documents)
        if not any(map(has_words, self._documents)):
            raise UserError("The text holds no prose to test on.")

    def questions(self, vocabulary: Vocabulary, order: int) -> Questions:
        tokens = Numbering()
        batches = list(number_tokens(self._documents, tokens, vocabulary.rules))
        ids = vocabulary.ids(map(fold, tokens))
        ngrams = np.concatenate([windows(ids[batch], order, ids[BOUNDARY_NUMBER]) for batch in batches])
        are_words = word_mask(tokens)[np.concatenate([batch[1:] for batch in batches])]
        is_known = ngrams[:, -1] != vocabulary.id(UNKNOWN)
        return Questions(ngrams, are_words, is_known, word_mask(vocabulary.words))


def word_mask(tokens: Iterable[str]) -> Mask:
    return np.fromiter(map(is_word, tokens), np.bool_)
