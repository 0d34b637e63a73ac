"""The settings of a smoothing method that tuning tries."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import product
from typing import NamedTuple, Self

from foreword_pack.errors import UserError

MOST_POINTS = 10_000
_ORDER_NAMES = ("unigram", "bigram", "trigram", "4-gram", "5-gram")

Point = tuple[float, ...]  # a value from each axis


class Parameter(NamedTuple):
    name: str  # as a field of its method, and as an option of `foreword pack build`
    lowest_order: int | None  # of its values, if it has one for each order
    limit: float  # its values lie above 0 and below this
    default_axes: tuple[str, ...]


PARAMETERS = {
    "katz": Parameter("discounts", 2, math.inf, ("0.1:2.9:0.2", "0.1:2.9:0.2")),
    "stupid-backoff": Parameter("factor", None, 1, ("0.05:0.95:0.05",)),
    "interpolated": Parameter("weights", 1, 1, ("0.95", "0.1:0.9:0.1", "0.1:0.9:0.1")),
    "laplace": Parameter("delta", None, 1000, ("1e-6,1e-5,3e-5,1e-4,3e-4,0.001,0.003,0.01,0.1,1",)),
}


@dataclass(frozen=True)
class Grid:
    smoothing: str
    order: int
    axes: dict[str, list[float]]  # by name, as in "bigram discount"

    @classmethod
    def parse(cls, smoothing: str, order: int, axes: Sequence[str] = ()) -> Self:
        """Each axis is a list such as 0.5,1,2 or a range such as 0.1:2.9:0.2."""
        parameter = PARAMETERS[smoothing]
        names = _axis_names(parameter, order)
        if len(axes) > len(names):
            raise UserError(
                f"Too many --try: {smoothing} at order {order} has only the {', the '.join(names)}."
            )
        values = [_values(axis, parameter.limit) for axis in axes or parameter.default_axes]
        grid = cls(smoothing, order, dict(zip(names, values, strict=False)))
        if (size := math.prod(map(len, grid.axes.values()))) > MOST_POINTS:
            raise UserError(f"The grid has {size:,} points, and may have {MOST_POINTS:,}. Take longer steps.")
        return grid

    def points(self) -> list[Point]:
        return list(product(*self.axes.values()))

    def arguments(self, point: Point) -> dict[str, Point | float]:
        """What the method's class takes."""
        parameter = PARAMETERS[self.smoothing]
        return {parameter.name: point if parameter.lowest_order else point[0]}

    def build_options(self, point: Point) -> str:
        """What `foreword pack build` takes."""
        option = f"--{PARAMETERS[self.smoothing].name} {','.join(f'{value:g}' for value in point)}"
        return f"--order {self.order} --smoothing {self.smoothing} {option}"


def _axis_names(parameter: Parameter, order: int) -> list[str]:
    if not parameter.lowest_order:
        return [parameter.name]
    orders = _ORDER_NAMES[parameter.lowest_order - 1 : order]
    return [f"{name} {parameter.name.removesuffix('s')}" for name in orders]


def _values(axis: str, limit: float) -> list[float]:
    try:
        values = _range(axis) if ":" in axis else [float(value) for value in axis.split(",")]
    except (ValueError, ArithmeticError):
        values = []
    if not values:
        raise UserError(f"--try {axis} is neither a list such as 0.5,1,2 nor a range such as 0.1:2.9:0.2.")
    if not all(0 < value < limit for value in values):
        bounds = "above 0" if limit == math.inf else f"above 0 and below {limit:g}"
        raise UserError(f"The values of --try {axis} must lie {bounds}.")
    return sorted(set(values))


def _range(axis: str) -> list[float]:
    """Decimal, so that steps of 0.2 from 0.1 do reach 2.9."""
    first, last, step = map(Decimal, axis.split(":"))
    steps = math.floor((last - first) / step)
    if steps >= MOST_POINTS:
        raise UserError(f"--try {axis} has more than {MOST_POINTS:,} values. Take longer steps.")
    return [float(first + index * step) for index in range(steps + 1)]
