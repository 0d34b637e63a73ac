"""Dealing a text into parts for cross-validation."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

from foreword_pack.errors import UserError
from foreword_pack.tokens import BREAK, is_word, piece_tokens

# Long blocks keep neighbouring paragraphs, which resemble each other, on the same side of a split.
_BLOCKS_A_PART = 5

Documents = list[str]


class Split(NamedTuple):
    parts: list[Documents]
    unit: Literal["file", "block"]  # what stays whole


def deal(files: Sequence[Documents], count: int, seed: int) -> Split:
    """Parts of about equal size. They get whole files, or blocks of paragraphs if the files are too few."""
    files = [file for file in files if any(map(has_words, file))]
    if not files:
        raise UserError("The text holds no prose to tune on.")
    if len(files) >= count:
        return Split(_balance(files, count, seed), "file")
    paragraphs = [text for file in files for document in file for text in document.split(BREAK)]
    paragraphs = list(filter(has_words, paragraphs))
    if len(paragraphs) < count:
        raise UserError(
            f"The text is too short to split {count} ways: its paragraphs number {len(paragraphs)}. "
            "Give more text or fewer --folds, or --lines if each line is a paragraph."
        )
    length = max(1, len(paragraphs) // (count * _BLOCKS_A_PART))
    blocks = [paragraphs[start : start + length] for start in range(0, len(paragraphs), length)]
    return Split(_balance(blocks, count, seed), "block")


def has_words(prose: str) -> bool:
    return any(is_word(token) for piece in prose.split() for token in piece_tokens(piece))


def _balance(units: Sequence[Documents], count: int, seed: int) -> list[Documents]:
    parts: list[Documents] = [[] for _ in range(count)]
    sizes = [0] * count
    for unit in random.Random(seed).sample(units, len(units)):
        smallest = sizes.index(min(sizes))
        parts[smallest] += unit
        sizes[smallest] += sum(len(document.split()) for document in unit)
    return parts
