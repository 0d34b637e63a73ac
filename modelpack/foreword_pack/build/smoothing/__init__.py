"""The ways from counts to probabilities, one a file."""

from foreword_pack.build.smoothing.kneser_ney import KneserNey
from foreword_pack.build.smoothing.method import Method

__all__ = ["KneserNey", "Method"]
