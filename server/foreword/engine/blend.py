"""The sources' proposals as one probability for each word, with their evidence."""

from typing import NamedTuple

import numpy as np

from foreword.engine.context import Context
from foreword.engine.dialect import Dialect
from foreword.engine.dictionary import Dictionary
from foreword.engine.followers import Followers
from foreword.engine.mixture import mixture
from foreword.engine.sources import OWN_UNIGRAMS, UNWRITTEN_TOKENS, Evidence, Source
from foreword.engine.sources.archive import ArchiveSource
from foreword.engine.sources.document import DocumentSource
from foreword.engine.sources.packs import PacksSource
from foreword.engine.usage import Usage
from foreword.memory.lexicon import Floats
from foreword.memory.stream import NO_CASE

_PRIOR_OF_PACKS, _PRIOR_OF_DOCUMENT, _PRIOR_OF_ARCHIVE = 6, 2, 3  # in words
_LEAST_FREQUENCY = 1e-7


class Blend(NamedTuple):
    probabilities: Floats  # of the words that may be offered
    word_mass: float  # their sum
    other_mass: float  # of punctuation and all else
    counted: Floats  # the probabilities before a model advised
    evidence: dict[str, Evidence]  # by source
    followers: Followers


class Blender:
    """For one place in a document. A source weighs as much as it has explained of the latest words."""

    def __init__(self, usage: Usage, dictionary: Dictionary) -> None:
        self._dictionary, self._dialect = dictionary, Dialect.of(usage, dictionary)
        _, document, archive = _shares(usage, dictionary).tolist()
        own_weight = OWN_UNIGRAMS * (document + archive)
        self._sources: dict[str, Source] = {
            "packs": PacksSource(dictionary, self._dialect, 1 - own_weight),
            "archive": ArchiveSource(usage.archive, archive),
            "document": DocumentSource(usage, document),
        }

    def blend(self, context: Context) -> Blend:
        size, gap = len(self._dictionary.offerable), self._dictionary.lexicon.gap
        probabilities = np.zeros(size, np.float32)
        evidence = {
            name: found
            for name, source in self._sources.items()
            if (found := source.consult(context, probabilities))
        }
        followers = Followers(evidence["document"].followers, evidence["archive"].followers, size, gap)
        evidence["followers"] = followers.interpolate(probabilities)
        self._dialect.respell(probabilities)
        mass = float(probabilities.sum())
        probabilities *= self._dictionary.offerable
        word_mass = float(probabilities.sum())
        return Blend(probabilities, word_mass, max(0.0, mass - word_mass), probabilities, evidence, followers)


def advised(blend: Blend, model: Source, context: Context) -> Blend:
    """The blend as a model would have it, or unchanged while the model has no answer."""
    probabilities = blend.counted.copy()
    if not (advice := model.consult(context, probabilities)):
        return blend
    word_mass, evidence = float(probabilities.sum()), blend.evidence | {"model": advice}
    return Blend(probabilities, word_mass, max(0.0, 1 - word_mass), blend.counted, evidence, blend.followers)


def _shares(usage: Usage, dictionary: Dictionary) -> Floats:
    recent, archive = usage.passage.recent, usage.archive
    words = recent.ids[recent.cases < NO_CASE]
    other_uses_nearby = np.maximum(usage.nearby(words) - 1, 0)
    likelihoods = [
        dictionary.frequency.take(words) + _LEAST_FREQUENCY,
        other_uses_nearby / (len(usage.passage.stream.ids) + UNWRITTEN_TOKENS),
        archive.counts.take(words) / (archive.size + UNWRITTEN_TOKENS),
    ]
    prior = np.array(
        [_PRIOR_OF_PACKS, _PRIOR_OF_DOCUMENT, _PRIOR_OF_ARCHIVE * bool(archive.size)], np.float32
    )
    return mixture(np.array(likelihoods), np.ones(len(words), np.float32), prior)
