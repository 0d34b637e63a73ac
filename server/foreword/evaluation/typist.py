"""Keys saved: text is typed key by key into the assistant that the server uses."""

import os
import random
import time
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.syntax import Syntax
from foreword.workspace.assistant import Assistant
from foreword.workspace.loop import Loop
from foreword.workspace.settings import Settings
from foreword.workspace.word_lists import WordLists
from foreword_pack.errors import UserError
from foreword_pack.tokens import BREAK

MENU_SIZE = 5
# Enough for the engine to learn from what is already typed, and few enough to get to several documents.
_WORDS_OF_A_DOCUMENT = 500


@dataclass(frozen=True)
class Typing:
    keys: int  # without any help
    keys_saved: float  # as a share of those
    ghost_net: float  # the share that ghost text alone saves, less a key for each look at a new one
    ghost_wrong: float  # new ghost texts that were wrong, in 100 words
    key_ms_median: float  # from an edit to its menu
    key_ms_p99: float


class GhostTally(NamedTuple):
    keys: int
    looks: int
    wrong_looks: int


def openings(documents: Sequence[str], words: int, seed: int) -> Iterator[str]:
    """The starts of documents taken at random, as plain text, with so many words in all."""
    each = max(_WORDS_OF_A_DOCUMENT, words // len(documents))
    for document in random.Random(seed).sample(documents, len(documents)):
        if taken := list(islice(_pieces(document), min(each, words))):
            words -= len(taken)
            yield unicodedata.normalize("NFC", "".join(taken).lstrip())


def type_texts(settings: Settings, texts: Sequence[str]) -> Typing:
    """Each text starts as an empty document, with nothing remembered of the others."""
    complaints: list[str] = []
    loop, no_lists = Loop(), WordLists(Path(os.devnull))
    assistant = Assistant(settings, [], loop, complaints.append, lists=no_lists)
    loop.settle()
    needed, durations, tallies = 0, list[float](), list[GhostTally]()
    for text in texts:
        menus, ghosts, seconds = zip(*_offers(assistant, text), strict=True)
        loop.settle()
        if complaints:  # the assistant carries on without what failed, and would be measured without it
            raise UserError(complaints[0])
        needed += fewest_keys(text, menus)
        tallies.append(follow_ghosts(text, ghosts))
        durations += seconds
    assistant.stop()
    median, p99 = np.percentile(durations, [50, 99]) * 1000
    keys, ghost = len(durations), GhostTally(*map(sum, zip(*tallies, strict=True)))
    return Typing(
        keys=keys,
        keys_saved=1 - needed / keys,
        ghost_net=1 - (ghost.keys + ghost.looks) / keys,
        ghost_wrong=100 * ghost.wrong_looks / sum(len(text.split()) for text in texts),
        key_ms_median=float(median),
        key_ms_p99=float(p99),
    )


def fewest_keys(text: str, menus: Sequence[Sequence[str]]) -> int:
    """What an ideal typist needs, if a menu's nth item costs n keys and must be the text's own whole words.

    `menus` holds, for the place before each character, what its items would add.
    """
    costs = list(range(len(text) + 1))
    for place, menu in enumerate(menus):
        costs[place + 1] = min(costs[place + 1], costs[place] + 1)
        for price, addition in enumerate(menu, 1):
            if _is_right(addition, text, place):
                end = place + len(addition)
                costs[end] = min(costs[end], costs[place] + price)
    return costs[-1]


def follow_ghosts(text: str, ghosts: Sequence[str]) -> GhostTally:
    """Type with Tab for each ghost text that is right. One that is merely typed through costs no new look."""
    keys = looks = wrong_looks = place = 0
    still_showing = ""
    while place < len(text):
        grey = ghosts[place]
        is_new, is_right = bool(grey) and grey != still_showing, _is_right(grey, text, place)
        keys, looks, wrong_looks = keys + 1, looks + is_new, wrong_looks + (is_new and not is_right)
        still_showing = grey[1:] if not is_right and grey.startswith(text[place]) else ""
        place += len(grey) if is_right else 1
    return GhostTally(keys, looks, wrong_looks)


def _is_right(addition: str, text: str, place: int) -> bool:
    end = place + len(addition)
    return bool(addition) and text.startswith(addition, place) and not text[end : end + 1].isalnum()


def _offers(assistant: Assistant, text: str) -> Iterator[tuple[list[str], str, float]]:
    """Before each character: what each item and the ghost text would add, and the seconds for the menu."""
    document = Document("", Syntax.PLAIN)
    assistant.library.open(document)
    for key in ["", *text[:-1]]:
        start = time.perf_counter()
        document.replace(document.end, document.end, key)
        cursor = cursor_at(document, document.end)
        items = assistant.menu(cursor, MENU_SIZE) if cursor else []
        seconds = time.perf_counter() - start
        prefix = cursor.prefix if cursor else ""
        # This typist makes no slips, so an item that mends one adds nothing. It still takes its place.
        menu = [item.text[len(prefix) :] if item.text.startswith(prefix) else "" for item in items]
        ghost = assistant.ghost(cursor) if cursor else None
        yield menu, ghost.text[len(prefix) :] if ghost else "", seconds
    assistant.library.close(document)


def _pieces(prose: str) -> Iterator[str]:
    """Each run of characters, after the space or the blank line that a writer would type before it."""
    for paragraph in prose.split(BREAK):
        for index, piece in enumerate(paragraph.split()):
            yield (" " if index else "\n\n") + piece
