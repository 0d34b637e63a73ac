"""Times `foreword pack build` on one text file, beside KenLM's lmplz plus build_binary.

python benchmarks/pack_build.py TEXT [--kenlm KENLM_BIN] [--runs N] [--memory SIZE] [--grow-to WORDS]

Both make an unpruned 4-gram model of the same file, each line a sentence or a paragraph.
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import psutil

REPLACED_SHARE = 0.15


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_bytes: int


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("text", type=Path)
    parser.add_argument("--kenlm", type=Path, help="the folder that holds lmplz and build_binary")
    parser.add_argument("--runs", type=int, default=3, help="the quickest counts")
    parser.add_argument("--memory", default="2G")
    parser.add_argument("--grow-to", type=float, metavar="WORDS", help="extend the text with altered copies")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, text = Path(name), arguments.text
        if arguments.grow_to:
            text = grow(text, int(arguments.grow_to), folder / "grown.txt")
        jobs = commands(text, folder, arguments.memory, arguments.kenlm)
        runs = [{tool: measure(steps) for tool, steps in jobs.items()} for _ in range(arguments.runs)]
    best = {tool: min(run[tool] for run in runs) for tool in jobs}
    for tool, cost in best.items():
        seconds, processor, peak = cost
        print(f"{tool:<9}{seconds:7.1f} s{processor:7.1f} s of processor{peak / 1e6:6.0f} MB")
    if "KenLM" in best:
        print(f"Foreword takes {best['Foreword'].seconds / best['KenLM'].seconds:.2f} of KenLM's time.")


def commands(text: Path, folder: Path, memory: str, kenlm: Path | None) -> dict[str, list[list[str | Path]]]:
    build: list[str | Path] = [sys.executable, "-m", "foreword", "pack", "build", text, "-o", folder / "pack"]
    jobs = {"Foreword": [[*build, "--lines", "--min-count", "1", "--memory", memory]]}
    if kenlm:
        arpa = folder / "model.arpa"
        jobs["KenLM"] = [
            [
                kenlm / "lmplz",
                "-o",
                "4",
                "-S",
                memory,
                "-T",
                folder,
                "--skip_symbols",
                "--text",
                text,
                "--arpa",
                arpa,
            ],
            [kenlm / "build_binary", arpa, folder / "model.binary"],
        ]
    return jobs


def measure(steps: list[list[str | Path]]) -> Cost:
    """Memory is that of a step and all its children, sampled."""
    start, before, peak = time.perf_counter(), children_seconds(), 0
    for step in steps:
        process = psutil.Popen(list(map(str, step)), stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.1)
        if process.returncode:
            sys.exit(f"This failed: {' '.join(map(str, step))}")
    return Cost(time.perf_counter() - start, children_seconds() - before, peak)


def children_seconds() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


def grow(text: Path, wanted: int, grown: Path) -> Path:
    """Plain copies would bring no new n-grams, so each has some words swapped, and a few made new."""
    chance, lines = random.Random(0), text.read_text(encoding="utf-8").split("\n")
    pool = " ".join(lines[:: 1 + len(lines) // 100_000]).split()
    with grown.open("w", encoding="utf-8") as file:
        for number, line in enumerate(cycle(lines)):
            words = line.split()
            for _ in range(int(REPLACED_SHARE * len(words) + chance.random()) if number >= len(lines) else 0):
                ending = chance.choice(pool)[:3].lower() if chance.random() < 0.05 else ""
                words[chance.randrange(len(words))] = chance.choice(pool) + ending
            print(" ".join(words), file=file)
            if (wanted := wanted - len(words)) <= 0:
                break
    return grown


if __name__ == "__main__":
    main()
