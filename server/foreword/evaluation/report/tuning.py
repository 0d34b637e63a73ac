"""The page of `foreword tune`."""

from foreword.evaluation.report.page import (
    Page,
    Table,
    number,
    percent,
    score_figures,
    side_by_side,
    with_interval,
)
from foreword.evaluation.report.plots import HeatMap, Lines, Plot
from foreword.evaluation.tuning import Trial, Tuning, loss

_TABULATED_TRIALS = 10
_SPLITS = {"file": "whole files", "block": "blocks of paragraphs"}


def tuning_page(tuning: Tuning) -> Page:
    summary = (
        f"Tried {len(tuning.trials):,} settings on {tuning.training_words:,} words, "
        f"in {tuning.folds} folds of {_SPLITS[tuning.split_by]}, "
        f"with {tuning.trials[0].scores.words:,} predictions in all.\n"
        f"The best by {tuning.goal}: {tuning.build_options}"
    )
    test = side_by_side(
        f"The final test, on {tuning.test.words:,} untouched words",
        {"Tuned": score_figures(tuning.test), "Defaults": score_figures(tuning.test_with_defaults)},
        "In brackets: 95% intervals.",
    )
    return Page(f"Tuning {tuning.grid.smoothing}", summary, [*_landscape(tuning), _leaders(tuning), test])


def _leaders(tuning: Tuning) -> Table:
    header = ["Rank", *map(str.capitalize, tuning.grid.axes), "Top-1", "Top-3", "Top-5", "Perplexity"]
    leaders = tuning.trials[:_TABULATED_TRIALS]
    rows = [
        [
            str(rank),
            *(f"{value:g}" for value in trial.point),
            *(percent(trial.scores.top[length].share) for length in (1, 3, 5)),
            number(trial.scores.perplexity, ",.1f"),
        ]
        for rank, trial in enumerate(leaders, 1)
    ]
    note = f"The best one's top-3 with its 95% interval is {with_interval(leaders[0].scores.top[3])}."
    return Table("Cross-validation", header, rows, note + _warning(tuning.trials))


def _warning(trials: list[Trial]) -> str:
    if not (affected := [trial.wiped_out for trial in trials if trial.wiped_out]):
        return ""
    return (
        f" At {len(affected):,} of the settings, a discount would make the probability of up to "
        f"{max(affected):,} n-grams zero or negative ({trials[0].wiped_out:,} at the best). "
        "Those n-grams were treated as unseen."
    )


def _landscape(tuning: Tuning) -> list[Plot]:
    """The goal over the last two axes that vary. Any other axis is held at its best value."""
    names, axes, best = list(tuning.grid.axes), list(tuning.grid.axes.values()), tuning.trials[0].point
    is_accuracy = tuning.goal != "perplexity"
    label = f"{tuning.goal.capitalize()} accuracy, %" if is_accuracy else "Perplexity"
    figures = {t.point: loss(t.scores, tuning.goal) * (-100 if is_accuracy else 1) for t in tuning.trials}

    def figure_at(changes: dict[int, float]) -> float:
        return figures[tuple(changes.get(index, value) for index, value in enumerate(best))]

    match [index for index, values in enumerate(axes) if len(values) > 1]:
        case [*_, x, y]:
            rows = [[figure_at({x: across, y: up}) for across in axes[x]] for up in axes[y]]
            return [
                HeatMap(label, names[x], names[y], axes[x], axes[y], rows, (best[x], best[y]), is_accuracy)
            ]
        case [x]:
            curve = [figure_at({x: value}) for value in axes[x]]
            return [
                Lines(label, names[x], label, axes[x], {label: curve}, log_x=axes[x][-1] > 100 * axes[x][0])
            ]
    return []
