"""What reading in the background costs: for a key meanwhile, and in processor time."""

import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

import psutil

from benchmarks.client import Buffer, Client
from benchmarks.measure import (
    Times,
    key_times,
    megabytes,
    milliseconds,
    server,
    show,
    show_times,
    wait_until_idle,
)
from benchmarks.texts import paragraphs, typed_text, write_notes

_KEYS, _PAUSE_S = 150, 0.01  # few enough to be typed before the reading is over
_ROUNDS = 4


def indexing(scratch: Path) -> None:
    for files, words in [(100, 20_000), (10_000, 2_000_000)]:
        notes, name = write_notes(scratch / f"notes-{files}", files, words), f"{files:,} notes"
        with server(scratch, notes) as client:
            show(f"{name}, {words:,} words, indexed in", milliseconds(client.wait_for_progress), "ms")
            show(f"{name}, resident", megabytes(client), "MB")
            show_times(f"{name}, menu after", Times.of(key_times(Buffer(client), typed_text(2000))))
    large = "\n\n".join(paragraphs(1_800_000))[: 10**7]
    idle = _paced_keys(scratch, None, "")
    show_times("a key after a pause", idle)
    show_times(f"... while {name} are read", _paced_keys(scratch, notes, ""), idle=idle)
    show_times("... while a 10 MB document is read", _paced_keys(scratch, None, f"\n\n{large}"), idle=idle)


def changes(scratch: Path) -> None:
    """In a workspace of twice as many words as the budget allows."""
    notes = write_notes(scratch / "notes", 20_000, 4_000_000)
    fresh = write_notes(scratch / "fresh", 2000, 400_000, seed=1)
    with server(scratch) as client:
        Buffer(client).menu()
        event = {"added": [{"uri": fresh.as_uri(), "name": ""}], "removed": []}
        reading = _busy_ms(client, lambda: client.notify("workspace/didChangeWorkspaceFolders", event=event))
    show("reading 2,000 files, processor time", reading, "ms")
    with server(scratch, notes) as client:
        client.wait_for_progress()
        changed = sorted(notes.rglob("*.md"))[::10]
        for path, source in zip(changed, fresh.rglob("*.md"), strict=True):
            path.write_bytes(source.read_bytes())
        events = [{"uri": path.as_uri(), "type": 2} for path in changed]
        spent = _busy_ms(client, lambda: client.notify("workspace/didChangeWatchedFiles", changes=events))
        show("2,000 files change among 20,000", spent, "ms", reading=reading)
        note = changed[0]
        spent = _busy_ms(client, lambda: Buffer(client, note.read_text("utf-8"), uri=note.as_uri()))
        show("opening one note there", spent, "ms")


def _paced_keys(scratch: Path, notes: Path | None, below: str) -> Times:
    def times() -> Iterator[float]:
        keys = cycle(typed_text(3000))
        for _ in range(_ROUNDS):
            with server(scratch, notes) as client:
                (buffer := Buffer(client, "", below)).menu()
                for key in islice(keys, _KEYS):
                    time.sleep(_PAUSE_S)
                    yield from key_times(buffer, key)

    return Times.of(times())


def _busy_ms(client: Client, cause: Callable[[], object]) -> float:
    process = psutil.Process(client.process.pid)
    before = sum(process.cpu_times()[:2])
    cause()
    wait_until_idle(client)
    return 1000 * (sum(process.cpu_times()[:2]) - before)
