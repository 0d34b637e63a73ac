"""Keys saved: text is typed key by key into the assistant that the server uses."""

import os
import random
import time
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from foreword.assistant import Assistant
from foreword.settings import Settings
from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.syntax import Syntax
from foreword.word_lists import WordLists
from foreword.worker import Worker
from foreword_pack.errors import UserError
from foreword_pack.tokens import BREAK

MENU_SIZE = 5
# Enough for the engine to learn from what is already typed, and few enough to get to several documents.
_WORDS_OF_A_DOCUMENT = 500


@dataclass(frozen=True)
class Typing:
    keys: int  # without any help
    keys_saved: float  # as a share of those
    key_ms_median: float  # from an edit to its menu
    key_ms_p99: float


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
    worker, no_lists = Worker(), WordLists(Path(os.devnull))
    assistant = Assistant(settings, [], worker, complaints.append, lists=no_lists)
    worker.wait()
    needed, durations = 0, list[float]()
    for text in texts:
        menus, seconds = zip(*_menus(assistant, text), strict=True)
        if complaints:  # the assistant carries on without what failed, and would be measured without it
            raise UserError(complaints[0])
        needed += fewest_keys(text, menus)
        durations += seconds
    assistant.stop()
    median, p99 = np.percentile(durations, [50, 99]) * 1000
    return Typing(len(durations), 1 - needed / len(durations), float(median), float(p99))


def fewest_keys(text: str, menus: Sequence[Sequence[str]]) -> int:
    """What an ideal typist needs, if a menu's nth item costs n keys and must be the text's own whole words.

    `menus` holds, for the place before each character, what its items would add.
    """
    costs = list(range(len(text) + 1))
    for place, menu in enumerate(menus):
        costs[place + 1] = min(costs[place + 1], costs[place] + 1)
        for price, addition in enumerate(menu, 1):
            end = place + len(addition)
            if text.startswith(addition, place) and not text[end : end + 1].isalnum():
                costs[end] = min(costs[end], costs[place] + price)
    return costs[-1]


def _menus(assistant: Assistant, text: str) -> Iterator[tuple[list[str], float]]:
    """Before each character: what each item would add, and the seconds from the key before to this menu."""
    document = Document("", Syntax.PLAIN)
    assistant.open(document)
    for key in ["", *text[:-1]]:
        start = time.perf_counter()
        document.replace(document.end, document.end, key)
        cursor = cursor_at(document, document.end)
        items = assistant.menu(cursor, MENU_SIZE) if cursor else []
        seconds = time.perf_counter() - start
        prefix = cursor.prefix if cursor else ""
        # This typist makes no slips, so an item that mends one adds nothing. It still takes its place.
        yield [item.text[len(prefix) :] if item.text.startswith(prefix) else "" for item in items], seconds
    assistant.close(document)


def _pieces(prose: str) -> Iterator[str]:
    """Each run of characters, after the space or the blank line that a writer would type before it."""
    for paragraph in prose.split(BREAK):
        for index, piece in enumerate(paragraph.split()):
            yield (" " if index else "\n\n") + piece
