"""Alternative continuations laid out in one row of tokens, so that one pass evaluates them all."""

from collections.abc import Sequence
from typing import NamedTuple


class Tree(NamedTuple):
    tokens: list[int]  # the trunk's first, and each after its ancestors
    depths: list[int]
    sees: list[list[bool]]  # for each token, which tokens are itself or its ancestors
    tips: list[int]  # where in `tokens` each branch ends

    @classmethod
    def grow(cls, trunk: Sequence[int], branches: Sequence[Sequence[int]]) -> "Tree":
        paths = [(*trunk, *branch) for branch in branches]
        # A node is the path that leads to it, so branches that begin alike share their nodes.
        beginnings = (path[: end + 1] for path in [tuple(trunk), *paths] for end in range(len(path)))
        nodes = list(dict.fromkeys(beginnings))
        return cls(
            tokens=[node[-1] for node in nodes],
            depths=[len(node) - 1 for node in nodes],
            sees=[[node[: len(other)] == other for other in nodes] for node in nodes],
            tips=[nodes.index(path) for path in paths],
        )
