"""Pruning to a file size. That is known only after compression, so this closes in on it by trial."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from foreword_pack.build.arrays import Floats
from foreword_pack.build.model import Model
from foreword_pack.build.prune import prune_by_worth, worth
from foreword_pack.errors import UserError
from foreword_pack.format import PackInfo

_CLOSE_ENOUGH, _AIM = 0.98, 0.99  # of the budget
_BYTES_AN_NGRAM = 3  # a first guess
_MOST_TRIES = 8
_SAMPLES_A_LAYER = 20_000


def write_within(
    budget: int, model: Model, output: Path, write: Callable[[Model, Path], PackInfo]
) -> PackInfo:
    """Leaves at `output` the largest pruning found that fits."""
    info = write(prune_by_worth(model, np.inf), output)
    bare_size = output.stat().st_size
    if bare_size > budget:
        raise UserError(
            f"The words alone take {bare_size:,} bytes. Allow a larger size, or keep fewer words."
        )

    thresholds, ranks = _rank_by_worth(model)
    everything, trial = ranks[-1], output.with_name(f"{output.name}.trial")
    fitting, too_many = 0.0, everything + 1
    kept = min(everything, (budget - bare_size) / _BYTES_AN_NGRAM)
    try:
        for _ in range(_MOST_TRIES):
            threshold = thresholds[ranks.searchsorted(kept)] if kept < everything else -np.inf
            trial_info, size = write(prune_by_worth(model, threshold), trial), trial.stat().st_size
            if size > budget:
                too_many = kept
            else:
                fitting, info = kept, trial_info
                trial.replace(output)
                if size >= _CLOSE_ENOUGH * budget or kept == everything:
                    break
            kept = min(everything, kept * (_AIM * budget - bare_size) / max(1, size - bare_size))
            if not fitting < kept < too_many:
                kept = min(everything, (fitting + too_many) / 2)
    finally:
        trial.unlink(missing_ok=True)
    return info


def _rank_by_worth(model: Model) -> tuple[Floats, Floats]:
    """A falling sample of the n-grams' worth, and about how many n-grams are worth as much as each."""
    samples: list[Floats] = [np.array([np.inf])]
    weights = [np.zeros(1)]
    for shard in model.shards:
        for values in worth(model, shard):
            step = 1 + len(values) // _SAMPLES_A_LAYER
            samples.append(values[::step].copy())
            weights.append(np.full(len(samples[-1]), step))
    sample = np.concatenate(samples)
    falling = np.argsort(-sample, kind="stable")
    return sample[falling], np.concatenate(weights)[falling].cumsum()
