"""What every benchmark shares: a scratch home, timing, and the printed rows."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil

from benchmarks.client import FOREWORD, Buffer, Client, private_environment

EMPTY_SERVER = (sys.executable, str(Path(__file__).with_name("empty_server.py")))


class Times(NamedTuple):
    """In milliseconds."""

    median: float
    mean: float
    p99: float

    @staticmethod
    def of(samples: Iterable[float]) -> "Times":
        values = np.fromiter(samples, float)
        return Times(float(np.median(values)), float(values.mean()), float(np.percentile(values, 99)))


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def key_times(
    buffer: Buffer, text: Iterable[str], ask: Callable[[Buffer], object] = Buffer.menu
) -> Iterator[float]:
    """From each key's notification to the reply for it."""
    for key in text:
        start = time.perf_counter()
        buffer.type(key)
        ask(buffer)
        yield 1000 * (time.perf_counter() - start)


@contextmanager
def server(
    home: Path, workspace: Path | None = None, *, empty: bool = False, **options: Any
) -> Iterator[Client]:
    with Client(private_environment(home), EMPTY_SERVER if empty else (*FOREWORD, "serve")) as client:
        client.start(workspace, options)
        yield client


def megabytes(client: Client) -> float:
    process = psutil.Process(client.process.pid)
    return sum(member.memory_info().rss for member in [process, *process.children()]) / 1e6


def wait_until_idle(client: Client) -> None:
    process = psutil.Process(client.process.pid)
    while process.cpu_percent(0.2) > 5:
        pass


def show(name: str, value: float, unit: str, **baselines: float) -> None:
    ratios = ", ".join(f"{value / base:.2f}x {label.replace('_', ' ')}" for label, base in baselines.items())
    print(f"  {name:<44}{value:10.2f} {unit:<3} {ratios}", flush=True)


def show_times(name: str, times: Times, **baselines: Times) -> None:
    for index, statistic in enumerate(Times._fields):
        show(
            f"{name}, {statistic}",
            times[index],
            "ms",
            **{label: base[index] for label, base in baselines.items()},
        )
