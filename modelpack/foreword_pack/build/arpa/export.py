"""A model as ARPA text."""

from collections.abc import Iterator

import numpy as np

from foreword_pack.build.arpa.parse import END, START
from foreword_pack.build.arrays import Floats, Ngrams, widen
from foreword_pack.build.model import Model, trie_of
from foreword_pack.build.trie import build_trie, spell_contexts, spell_ngrams
from foreword_pack.tokens import BOUNDARY

_LINES_A_BLOCK = 200_000
_NEVER = -99  # the logarithm of 0, by ARPA's custom


def export_arpa(model: Model, *, keep_case: bool = False) -> Iterator[str]:
    """The file's text, in blocks. Words are folded, as they were counted, unless `keep_case` is set."""
    model = model.in_memory()
    words = np.array(model.vocabulary.forms if keep_case else model.vocabulary.words, object)
    tables = _tables(model)
    yield "\\data\\\n"
    for order, ngrams in enumerate(tables, 1):
        yield f"ngram {order}={len(ngrams) + (order == 1)}\n"
    for order, ngrams in enumerate(tables, 1):
        yield f"\n\\{order}-grams:\n"
        if order == 1:
            start = np.array([[model.vocabulary.id(BOUNDARY)]], np.int32)
            yield f"{_NEVER}\t{START}{_backoff_fields(model, start)[0]}\n"
        for first in range(0, len(ngrams), _LINES_A_BLOCK):
            yield _lines(model, words, ngrams[first : first + _LINES_A_BLOCK])
    yield "\n\\end\\\n"


def _tables(model: Model) -> list[Ngrams]:
    """ARPA keeps a context's back-off weight on the context's own line, so pruned contexts come back."""
    needed = [np.empty((0, model.order), np.int32)]
    for trie in map(trie_of, model.shards):
        needed += spell_ngrams(trie)
        needed += [words[:, :end] for words in spell_contexts(trie) for end in range(2, words.shape[1] + 1)]
    trie, _ = build_trie(np.concatenate([widen(ngrams, model.order) for ngrams in needed]))
    return [np.arange(len(model.vocabulary), dtype=np.int32)[:, None], *spell_ngrams(trie)]


def _lines(model: Model, words: np.typing.NDArray[np.object_], ngrams: Ngrams) -> str:
    ends_sentence = ngrams[:, -1] == model.vocabulary.id(BOUNDARY)
    spelled = words[ngrams]
    spelled[ends_sentence, -1] = END
    backoffs = np.where(ends_sentence, "", _backoff_fields(model, ngrams))
    lines = zip(
        _logarithms(model.probabilities(ngrams)), map(" ".join, spelled.tolist()), backoffs, strict=True
    )
    return "".join([f"{probability}\t{ngram}{backoff}\n" for probability, ngram, backoff in lines])


def _backoff_fields(model: Model, ngrams: Ngrams) -> np.typing.NDArray[np.object_]:
    fields = np.full(len(ngrams), "", object)
    for layer, lines, contexts in model.find_contexts(ngrams):
        fields[lines] = "\t" + _logarithms(layer.backoffs[contexts])
    return fields


def _logarithms(values: Floats) -> np.typing.NDArray[np.object_]:
    """A pack has few distinct values, so each is formatted once."""
    distinct, places = np.unique(values, return_inverse=True)
    return np.array([f"{value:.6f}" for value in np.log10(distinct.clip(10.0**_NEVER))], object)[places]
