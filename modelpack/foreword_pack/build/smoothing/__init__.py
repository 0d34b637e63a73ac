"""The ways from counts to probabilities, one a file."""

from foreword_pack.build.smoothing.interpolated import Interpolated
from foreword_pack.build.smoothing.katz import Katz
from foreword_pack.build.smoothing.kneser_ney import KneserNey
from foreword_pack.build.smoothing.laplace import Laplace
from foreword_pack.build.smoothing.method import Method
from foreword_pack.build.smoothing.stupid_backoff import StupidBackoff

__all__ = ["METHODS", "Interpolated", "Katz", "KneserNey", "Laplace", "Method", "StupidBackoff"]

METHODS: dict[str, type[Method]] = {
    method.name: method for method in (KneserNey, Katz, StupidBackoff, Interpolated, Laplace)
}
