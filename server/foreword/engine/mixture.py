import numpy as np

from foreword.memory.lexicon import Floats

_ROUNDS = 2


def mixture(likelihoods: Floats, votes: Floats, prior: Floats) -> Floats:
    """The weights under which a mixture of the rows best explains the columns, by a few rounds of EM."""
    weights = np.ones(len(likelihoods), np.float32)
    for _ in range(_ROUNDS):
        weights = weights * (likelihoods @ (votes / (weights @ likelihoods))) + prior
    shares: Floats = weights / weights.sum()
    return shares
