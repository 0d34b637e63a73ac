"""A report as plain data, before it is printed or drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from foreword.evaluation.report.plots import Plot
from foreword.evaluation.scores import Accuracy, Scores

NOTHING = "–"


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]  # each starts with its label
    note: str = ""


Part = Table | Plot


@dataclass(frozen=True)
class Page:
    title: str
    summary: str
    parts: Sequence[Part]


def side_by_side(title: str, columns: dict[str, dict[str, str]], note: str = "") -> Table:
    """A table with a column for each thing compared, from its figures by their labels."""
    labels = dict.fromkeys(label for figures in columns.values() for label in figures)
    rows = [[label, *(figures.get(label, NOTHING) for figures in columns.values())] for label in labels]
    return Table(title, ["", *columns], rows, note)


def score_figures(scores: Scores) -> dict[str, str]:
    return {
        "Perplexity": number(scores.perplexity, ",.1f"),
        "Cross-entropy, bits": number(scores.cross_entropy, ".3f"),
        "Unknown words": percent(scores.unknown_rate),
        **{f"Top-{length}": with_interval(accuracy) for length, accuracy in scores.top.items()},
    }


def with_interval(accuracy: Accuracy) -> str:
    return f"{percent(accuracy.share)} ({100 * accuracy.low:.1f}–{100 * accuracy.high:.1f})"


def percent(share: float | None) -> str:
    return number(share, ".1%")


def number(value: float | None, form: str = ",") -> str:
    return NOTHING if value is None else format(value, form)
