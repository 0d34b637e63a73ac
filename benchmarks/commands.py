"""Each terminal command, from its start to its end, on a small input and a large one."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.client import FOREWORD, private_environment
from benchmarks.measure import milliseconds, show
from benchmarks.texts import write_notes

_QUICK = [
    ["--help"],
    ["suggest", "I am looking forward "],
    ["doctor"],
    ["words", "add", "Foreword"],
    ["words", "list"],
]
_ON_TEXT = [
    "pack build text -o pack",
    "pack info pack",
    "pack export pack -o model.arpa",
    "pack import model.arpa -o imported",
    "pack merge pack imported -o merged",
    "suggest The --notes text",
    "eval text --pack pack",
    "corpus text",
    "tune text",
]


def commands(scratch: Path) -> None:
    def time_of(command: list[str], folder: Path = scratch) -> float:
        options = {"cwd": folder, "env": private_environment(scratch), "capture_output": True, "check": True}
        return milliseconds(partial(subprocess.run, command, **options))

    python = min(time_of([sys.executable, "-c", ""]) for _ in range(3))
    for arguments in _QUICK:
        show(
            " ".join(arguments),
            min(time_of([*FOREWORD, *arguments]) for _ in range(3)),
            "ms",
            bare_Python=python,
        )
    for words in (10_000, 1_000_000):
        folder = write_notes(scratch / str(words) / "text", 100, words).parent
        for line in _ON_TEXT:
            show(f"{line} ({words:,})", time_of([*FOREWORD, *line.split()], folder), "ms")
