"""How often the menu holds the word that was meant, for codespell's list of real misspellings."""

import zlib
from importlib.resources import files
from pathlib import Path
from random import Random

from rapidfuzz.distance import OSA

from benchmarks.client import Buffer
from benchmarks.measure import server, show
from foreword_pack.reader import ENGLISH_PACK, Pack
from foreword_pack.tokens import fold

_SAMPLE = 3000


def misspellings(scratch: Path) -> None:
    places: dict[str, list[int]] = {"all": [], "one slip": [], "two slips": [], "more": []}
    with server(scratch) as client:
        for typed, meant in Random(0).sample(_pairs(), _SAMPLE):
            buffer = Buffer(client, f"and {typed}")
            offered = list(dict.fromkeys(fold(item.split()[0]) for item in buffer.menu()))
            buffer.close()
            place = offered.index(meant) if meant in offered else len(offered) + 5
            for kind in ("all", list(places)[min(OSA.distance(typed, meant), 3)]):
                places[kind].append(place)
    for kind, found in places.items():
        for most in (1, 5):
            share = sum(place < most for place in found) / len(found)
            show(f"{kind} ({len(found)}), in the first {most}", 100 * share, "%")


def _pairs() -> list[tuple[str, str]]:
    """Those for the pack's words, from the half of the list that the engine's rates were not counted in."""
    with Pack.open(ENGLISH_PACK) as pack:
        words = set(pack.words)
    lines = (files("codespell_lib") / "data/dictionary.txt").read_text(encoding="utf-8").splitlines()
    return [
        (typed, meant)
        for typed, _, meant in (line.partition("->") for line in lines)
        if meant in words and typed not in words and typed.isalpha() and zlib.crc32(meant.encode()) % 2
    ]
