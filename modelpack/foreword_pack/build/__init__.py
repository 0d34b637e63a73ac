"""Prose to a pack: read, choose the words, count, smooth, prune, write. Each stage is usable alone."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from foreword_pack.build.corpus import Corpus
from foreword_pack.build.count import count_ngrams
from foreword_pack.build.grouping import DEFAULT_MEMORY
from foreword_pack.build.model import Model
from foreword_pack.build.prune import prune_by_count
from foreword_pack.build.smoothing import KneserNey, Method
from foreword_pack.build.words import WordLimits, choose_vocabulary
from foreword_pack.build.write import WriteOptions, write_pack
from foreword_pack.errors import UserError
from foreword_pack.format import PackInfo
from foreword_pack.tokens import is_word


@dataclass(frozen=True)
class BuildOptions(WriteOptions, WordLimits):
    order: int = 4
    smoothing: Method = field(default_factory=KneserNey)
    min_ngram_counts: tuple[int, ...] = (1,)  # from the bigrams up; the last stands for higher orders too
    memory: int = DEFAULT_MEMORY


_DEFAULTS = BuildOptions()


def build_pack(documents: Iterable[str], output: Path, options: BuildOptions = _DEFAULTS) -> PackInfo:
    return write_pack(build_model(Corpus(documents), options), output, options)


def build_model(corpus: Corpus, options: BuildOptions = _DEFAULTS) -> Model:
    if not any(map(is_word, corpus.tokens)):
        raise UserError("The sources hold no prose to build a pack from.")
    counts = count_ngrams(corpus, choose_vocabulary(corpus, options), options.order, options.memory)
    return prune_by_count(options.smoothing.estimate(counts), counts, options.min_ngram_counts)
