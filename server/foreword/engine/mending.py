"""Words that the writer may have meant, if the prefix holds a slip, or two if it is long."""

from collections.abc import Iterator

import numpy as np

from foreword.engine.dictionary import Dictionary
from foreword.engine.mistyping import chance_of_typing
from foreword.engine.withheld import Withheld
from foreword.memory.lexicon import Floats, Ids, Lexicon, search_key
from foreword_pack.tokens import fold

_SHORTEST_FOR_A_SLIP, _SHORTEST_FOR_TWO = 3, 6
# The probability of a word that nothing knows falls with each letter of its prefix.
_UNSEEN_WORD, _OF_EACH_LETTER = 1e-3, 0.05
# With this much behind the prefix as typed, one slip could not be likely, or two.
_SAFE_MASS, _SAFE_FROM_TWO = 5e-6, 3e-9
_LIKELIEST_SLIP = 0.005
_MOST_WEIGHED, _MOST = 12, 3
_LEAST_PROBABILITY = 0.03


def mend(
    prefix: str, exact_mass: float, blend: Floats, dictionary: Dictionary, withheld: Withheld
) -> dict[int, float]:
    """Word ids with their probabilities, best first."""
    if len(prefix) < _SHORTEST_FOR_A_SLIP or exact_mass > _SAFE_MASS or not _may_hold_a_slip(prefix):
        return {}
    key, words = search_key(fold(prefix)), dictionary.lexicon.words
    slips = 2 if len(key) >= _SHORTEST_FOR_TWO and exact_mass < _SAFE_FROM_TWO else 1
    near = (search(key, dictionary) for search in (_one_slip_away, _two_slips_away)[:slips])
    ids = np.unique(np.concatenate([ids[blend.take(ids).argsort()[-_MOST_WEIGHED:]] for ids in near]))
    ids = ids[blend.take(ids) * _LIKELIEST_SLIP > exact_mass * _LEAST_PROBABILITY]
    keys = [search_key(words[word_id]) for word_id in ids.tolist()]
    chances = [0 if other.startswith(key) else chance_of_typing(key, other, slips) for other in keys]
    weights = blend.take(ids) * np.array(chances)
    weights /= weights.sum() + exact_mass + _UNSEEN_WORD * _OF_EACH_LETTER ** len(key)
    likely = (weights > _LEAST_PROBABILITY).nonzero()[0]
    likely = np.delete(likely, withheld.among(ids[likely], prefix))
    on_purpose = {sign for sign in fold(prefix) if search_key(sign) != sign or not sign.isalpha()}
    found = sorted(zip(weights[likely].tolist(), ids[likely].tolist(), strict=True), reverse=True)
    return dict([(word, share) for share, word in found if on_purpose <= set(words[word])][:_MOST])


def _may_hold_a_slip(prefix: str) -> bool:
    """Only letters slip. A digit, a mark at the end or a capital inside was typed on purpose."""
    key = search_key(fold(prefix))
    is_humped = not prefix.isupper() and prefix[1:] != prefix[1:].lower() and "-" not in prefix
    return key[-1].isalpha() and key.replace("'", "").replace("-", "").isalpha() and not is_humped


def _one_slip_away(key: str, dictionary: Dictionary) -> Ids:
    others = filter(dictionary.lexicon.has_prefix, set(_corrections(key, dictionary.lexicon)))
    return np.unique(np.concatenate([dictionary.starting_with(key), *map(dictionary.starting_with, others)]))


def _corrections(key: str, lexicon: Lexicon) -> Iterator[str]:
    for at in range(len(key)):
        head, tail = key[:at], key[at:]
        if not lexicon.has_prefix(head):
            return
        yield head + tail[1:]
        yield head + tail[1:2] + tail[0] + tail[2:]
        for letter in lexicon.letters_after(head):
            yield head + letter + tail
            yield head + letter + tail[1:]


def _two_slips_away(key: str, dictionary: Dictionary) -> Ids:
    """The words with the same first letter whose start holds all but two of the key's letters, in order."""
    keys = dictionary.lexicon.keys_starting_with(key[0])
    roughly = _holding_most_of(key, keys)  # cutting every word would take longer
    starts = [keys[at][: len(key) + 2] for at in roughly.tolist()]
    ids = dictionary.lexicon.starting_with(key[0])[roughly[_holding_most_of(key, starts)]]
    return ids[ids < dictionary.size]


def _holding_most_of(key: str, others: list[str]) -> Ids:
    from rapidfuzz import distance, process  # not needed for the first suggestion

    alike = process.extract(
        key, others, scorer=distance.LCSseq.similarity, score_cutoff=len(key) - 2, limit=None
    )
    return np.array([place for _, _, place in alike], np.intp)
