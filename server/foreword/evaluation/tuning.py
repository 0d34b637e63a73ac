"""Cross-validation over a grid, and then one test of the winner on text that played no part in it."""

from dataclasses import dataclass
from itertools import chain

import numpy as np

from foreword.evaluation.answers import Answers, answer
from foreword.evaluation.folds import Fold, hold_out
from foreword.evaluation.grid import Grid, Point
from foreword.evaluation.questions import HeldOut
from foreword.evaluation.scores import Scores
from foreword.evaluation.split import Split
from foreword_pack.build.corpus import Corpus
from foreword_pack.build.count import Counts
from foreword_pack.build.folds import FoldCounts
from foreword_pack.build.smoothing import METHODS, Katz, Method
from foreword_pack.build.words import WordLimits, choose_vocabulary
from foreword_pack.errors import UserError


@dataclass(frozen=True)
class Trial:
    point: Point
    scores: Scores  # over the predictions of all folds
    wiped_out: int  # n-grams that a discount would leave with no probability, or less; they count as unseen


@dataclass(frozen=True)
class Tuning:
    grid: Grid
    goal: str
    folds: int
    split_by: str
    training_words: int
    trials: list[Trial]  # the best first
    build_options: str  # for the best
    test: Scores  # of the best, trained on all folds
    test_with_defaults: Scores


def tune(grid: Grid, goal: str | None, folds: Split, test: HeldOut, predictions: int, seed: int) -> Tuning:
    """`goal` is "perplexity" or the likes of "top-3". `predictions` is how many words to try in each fold."""
    method = METHODS[grid.smoothing]
    # Over a few thousand predictions, accuracy is mostly noise beside perplexity.
    goal = goal or ("perplexity" if method.normalized else "top-3")
    if goal == "perplexity" and not method.normalized:
        raise UserError(f"The scores of {method.name} are not probabilities. Tune it by accuracy.")
    vocabulary = choose_vocabulary(Corpus(chain.from_iterable(folds.parts)), WordLimits())
    counted = FoldCounts(folds.parts, vocabulary, grid.order)
    chance = np.random.default_rng(seed)
    held_out = [hold_out(counted, index, predictions, chance) for index in range(len(folds.parts))]
    counts = counted.without()

    trials = [_try(point, method(**grid.arguments(point)), held_out, counts) for point in grid.points()]
    # Accuracy often ties, and then the likelier model wins.
    trials.sort(key=lambda trial: (loss(trial.scores, goal), trial.scores.perplexity or 0))
    best = trials[0].point

    questions = test.questions(vocabulary, grid.order)
    tuned, untuned = (
        Scores.of(answer(contender.estimate(counts), questions), normalized=method.normalized)
        for contender in (method(**grid.arguments(best)), method())
    )
    words = int(counts.unigram[questions.offerable].sum())
    return Tuning(
        grid, goal, len(held_out), folds.unit, words, trials, grid.build_options(best), tuned, untuned
    )


def loss(scores: Scores, goal: str) -> float:
    """The figure that a goal names, negated if more of it is better."""
    if goal == "perplexity":
        return scores.perplexity or 0
    return -scores.top[int(goal.removeprefix("top-"))].share


def _try(point: Point, method: Method, folds: list[Fold], counts: Counts) -> Trial:
    answers = Answers.joined(
        answer(method.estimate(fold.counts).in_memory(), fold.questions) for fold in folds
    )
    wiped_out = method.wiped_out(counts) if isinstance(method, Katz) else 0
    return Trial(point, Scores.of(answers, normalized=method.normalized), wiped_out)
