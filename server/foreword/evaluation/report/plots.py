"""The kinds of plot. Each is plain data until it is given axes, so printing a report needs no matplotlib."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.container import Container
    from matplotlib.lines import Line2D

_FEW = 20  # points or cells that can each have a mark or a label


@dataclass(frozen=True)
class Lines:
    title: str
    x_label: str
    y_label: str
    x: Sequence[float]
    series: dict[str, Sequence[float]]
    log_x: bool = False
    log_y: bool = False

    def draw(self, axes: "Axes") -> None:
        marker = "o" if len(self.x) <= _FEW else ""
        _legend(axes, {name: axes.plot(self.x, y, marker=marker)[0] for name, y in self.series.items()})
        axes.set(xlabel=self.x_label, ylabel=self.y_label)
        axes.grid(alpha=0.3)
        for is_log, set_scale, axis in (
            (self.log_x, axes.set_xscale, axes.xaxis),
            (self.log_y, axes.set_yscale, axes.yaxis),
        ):
            if is_log:
                set_scale("log")
                axis.set(major_formatter="{x:,.10g}", minor_formatter="")


@dataclass(frozen=True)
class Bars:
    """Lying bars, so that labels of any length can be read."""

    title: str
    x_label: str
    labels: Sequence[str]
    series: dict[str, Sequence[float]]

    def draw(self, axes: "Axes") -> None:
        places, thickness = np.arange(len(self.labels)), 0.8 / len(self.series)
        bars = {
            name: axes.barh(places - 0.4 + index * thickness, values, thickness, align="edge")
            for index, (name, values) in enumerate(self.series.items())
        }
        _legend(axes, dict(bars))
        axes.set_yticks(places, self.labels)
        axes.set(xlabel=self.x_label, ylim=(len(places) - 0.4, -0.6))


@dataclass(frozen=True)
class HeatMap:
    title: str
    x_label: str
    y_label: str
    x: Sequence[float]
    y: Sequence[float]
    values: Sequence[Sequence[float]]  # a row for each y
    best: tuple[float, float]  # its x and y
    more_is_better: bool

    def draw(self, axes: "Axes") -> None:
        colours = "viridis" if self.more_is_better else "viridis_r"
        axes.figure.colorbar(axes.pcolormesh(self.values, cmap=colours))
        column, row = self.x.index(self.best[0]), self.y.index(self.best[1])
        axes.plot(column + 0.5, row + 0.5, "*", color="black", markersize=11)
        axes.set(xlabel=self.x_label, ylabel=self.y_label)
        for axis, ticks in (axes.xaxis, self.x), (axes.yaxis, self.y):
            labelled = range(0, len(ticks), 1 + len(ticks) // _FEW)
            axis.set_ticks([place + 0.5 for place in labelled], [f"{ticks[place]:g}" for place in labelled])


Plot = Lines | Bars | HeatMap


def _legend(axes: "Axes", drawn: "dict[str, Line2D | Container]") -> None:
    if len(drawn) > 1:
        axes.legend(drawn.values(), drawn.keys(), frameon=False)
