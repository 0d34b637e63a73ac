"""The few words worth ranking for a prefix, and what the ranker is told about them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foreword.engine.outlook import Outlook
from foreword.engine.situation import LONGEST_CONTEXT
from foreword.engine.vocabulary import FREQUENCY, LENGTH, UNIGRAM
from foreword.memory.lexicon import Floats, Ids, search_key
from foreword_pack.tokens import fold

MOST_CANDIDATES = 24
_LIKELY, _RARE = 1e-3, 1e-5

# The ranker sees each kind of mass twice: its logarithm, and its share among the candidates.
# These stand in for nothing under the logarithm.
_FLOORS = np.array(
    [
        *(1e-12, 1e-9, 1e-9),  # the blend, the blend without a scorer, the packs
        *(1e-8, 1e-8),  # the word's frequency, and its probability after an unknown context
        0.3,  # uses in the archive
        *(0.3, 0.01, 0.02, 0.05, 3e-4),  # uses in the document: all, recent ones, the last one
        *[0.3] * 2 * LONGEST_CONTEXT,  # uses after the context, in the document and in the archive
    ],
    np.float32,
)
_MASSES = len(_FLOORS)
_FEATURES = 2 * _MASSES + 7
_NOTHING = np.zeros(1, np.float32)
_ONES = np.ones(MOST_CANDIDATES + 1, np.float32)


class Candidates(NamedTuple):
    """The last entry is no word: it stands for all the rest, which is what calibrates the others."""

    ids: Ids
    capital_shares: Floats
    features: Floats  # a row for each; the first column is the log of its share of the blend
    shared: Floats  # the features that they have in common
    mass: float  # the blend's probability for the whole prefix, less that of withheld words


def find_candidates(outlook: Outlook, prefix: str, *, spaced: bool = True) -> Candidates:
    """With `spaced` false the writer has yet to type a space, so punctuation may come instead of a word."""
    is_name = prefix[:1].isupper() and not outlook.starts_sentence
    is_name |= outlook.situation.follows_title(outlook.context)
    ids, weights, mass = _matching(outlook, prefix, is_name)
    if len(ids) > MOST_CANDIDATES:
        best = weights.argpartition(-MOST_CANDIDATES)[-MOST_CANDIDATES:]
        ids, weights = ids[best], weights[best]
    kept = _without_withheld(outlook, ids, weights > 0, prefix)
    rest = max(0, mass - float(weights.sum()))
    withheld = float(weights @ ~kept)
    ids = np.concatenate([ids[kept], [outlook.situation.lexicon.gap]])
    weights = np.concatenate([weights[kept], _NOTHING])
    weights[-1] = rest + 0.01 * mass + 1e-8 + (0 if spaced else outlook.other_mass)
    capital_shares = outlook.capital_shares(ids)
    features = _features(outlook, ids, weights, capital_shares, len(prefix))
    return Candidates(
        ids, capital_shares, features, _shared(outlook, prefix, is_name, spaced, mass), mass - withheld
    )


def _matching(outlook: Outlook, prefix: str, is_name: bool) -> tuple[Ids, Floats, float]:
    blend, lexicon = outlook.blend, outlook.situation.lexicon
    if not prefix and not is_name:
        ids: Ids = (blend > _LIKELY * outlook.word_mass).nonzero()[0]
        ids = ids if len(ids) >= MOST_CANDIDATES // 2 else blend.nonzero()[0]
        return ids, blend.take(ids), outlook.word_mass
    key = search_key(folded := fold(prefix))
    ids = lexicon.starting_with(key) if prefix else (blend > _RARE).nonzero()[0]
    if key != folded:  # an accent that was typed must be there
        accented = {(at, letter) for at, letter in enumerate(folded) if search_key(letter) != letter}
        ids = ids[[accented <= set(enumerate(lexicon.words[word])) for word in ids.tolist()] or []]
    weights = blend.take(ids)
    if is_name:
        weights *= outlook.capital_shares(ids) + 0.02
    return ids, weights, float(weights.sum())


def _without_withheld(outlook: Outlook, ids: Ids, kept: NDArray[np.bool_], prefix: str) -> NDArray[np.bool_]:
    situation = outlook.situation
    in_doubt = (ids > situation.lexicon.gap) | situation.vocabulary.is_delicate.take(ids)
    for at in (kept & in_doubt).nonzero()[0].tolist():
        kept[at] = not situation.withholds(ids.item(at), prefix)
    return kept


def _features(outlook: Outlook, ids: Ids, weights: Floats, capital_shares: Floats, typed: int) -> Floats:
    situation = outlook.situation
    traits = situation.vocabulary.traits.take(ids, axis=0)
    uses = situation.uses.take(situation.tally.row_of.take(ids), axis=0)
    masses = np.empty((len(ids), _MASSES), np.float32)
    masses[:, 0] = weights
    masses[:, 1] = outlook.counted_blend.take(ids)
    masses[:, 2] = outlook.pack.take(ids)
    masses[:, 3:5] = traits[:, FREQUENCY : UNIGRAM + 1]
    masses[:, 5] = situation.archive_counts.take(ids)
    masses[:, 6:11] = uses
    masses[:, 11:] = outlook.follows.take(outlook.tally.row_of.take(ids), axis=0)
    masses[-1, 1:] = 0

    features = np.empty((len(ids), _FEATURES), np.float32)
    totals = _ONES[: len(ids)] @ masses + _FLOORS
    features[:, :_MASSES] = np.log(masses + _FLOORS)
    features[:, 0] -= math.log(totals[0])
    features[:, _MASSES : 2 * _MASSES] = masses / totals
    features[:, -7:-3] = traits[:, LENGTH:]
    features[:, -3] = traits[:, LENGTH] == typed
    features[:, -2] = capital_shares
    features[:, -1] = outlook.pack_depths.take(ids)
    return features


def _shared(outlook: Outlook, prefix: str, is_name: bool, spaced: bool, mass: float) -> Floats:
    typed = len(prefix)
    own = [
        min(typed, 6),
        typed == 0,
        typed == 1,
        is_name,
        prefix[:1].islower(),
        spaced,
        math.log(mass + 1e-9),
    ]
    return np.array(own + outlook.summary, np.float32)
