"""The server, over its pipes."""

import random
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.client import Buffer
from benchmarks.measure import (
    Times,
    key_times,
    megabytes,
    server,
    show,
    show_times,
    wait_until_idle,
)
from benchmarks.peers import onboard_times
from benchmarks.texts import SECTIONS, marked_up, paragraphs, prose_like, typed_text

_STARTS = 7


def start_up(scratch: Path) -> None:
    def until_ready(home: Path, *, empty: bool = False) -> float:
        start = time.perf_counter()
        with server(home, empty=empty) as client:
            assert empty or Buffer(client, "Thank you very ").menu()
            return 1000 * (time.perf_counter() - start)

    runs = [
        (until_ready(scratch, empty=True), until_ready(scratch / str(run)), until_ready(scratch / str(run)))
        for run in range(_STARTS)
    ]
    empty, cold, warm = (Times.of(column).median for column in zip(*runs, strict=True))
    show("empty server answers initialize", empty, "ms")
    show("first menu, empty cache", cold, "ms", empty_server=empty)
    show("first menu, warm cache", warm, "ms", empty_server=empty)


def keys(scratch: Path) -> None:
    text = typed_text(3000)
    with server(scratch, empty=True) as client:
        baselines = {"empty_server": Times.of(key_times(Buffer(client), text))}
    if onboard := onboard_times(text):
        baselines["Onboard"] = onboard
    with server(scratch) as client:
        for name, typed, ask in [
            ("menu", text, Buffer.menu),
            ("ghost text", text, Buffer.ghost),
            ("menu, a slip in each long word", _with_slips(text), Buffer.menu),
        ]:
            (buffer := Buffer(client)).menu()
            show_times(name, Times.of(key_times(buffer, typed, ask)), **baselines)
            buffer.close()
        show("resident", megabytes(client), "MB")


def revising(scratch: Path) -> None:
    """The same few words, typed at the end of a text and into the middle of its last sentence."""
    words, chance = typed_text(20_000).split(" "), random.Random(0)
    gaps = [(start, start + chance.randint(1, 4)) for start in range(100, len(words) - 30, 9)]
    times: dict[bool, list[float]] = {False: [], True: []}
    with server(scratch) as client:
        Buffer(client, "So ", " it goes.").menu()
        for start, stop in gaps:
            for is_in_the_middle in chance.sample(list(times), 2):
                after = " ".join(["", *words[stop : stop + 30]]) * is_in_the_middle
                buffer = Buffer(client, " ".join(words[start - 100 : start]), after)
                times[is_in_the_middle] += key_times(buffer, " ".join(["", *words[start:stop]]))
                buffer.close()
        show_times("a key in mid-sentence", Times.of(times[True]), at_the_end=Times.of(times[False]))
        show("resident", megabytes(client), "MB")


def documents(scratch: Path) -> None:
    lines = prose_like(1_800_000)
    large, small = "\n\n".join(lines)[: 10**7], "\n\n".join(lines)[: 10**4]
    shapes = {
        "10 KB": (small, ""),
        "10 MB, at the end": (large, ""),
        "10 MB, at the start": ("", f"\n\n{large}"),
        "a 1 MB line": (" ".join(lines)[: 10**6], "\n"),
        "a 5,000-item list": ("".join(f"- {line[:60]}\n" for line in lines[:5000]) + "-", ""),
        "200,000 brackets": ("[" * 10**5 + "]" * 10**5, ""),
        "100,000 backticks": ("a" + " `a`" * 50_000, ""),
    }
    baselines: dict[str, Times] = {}
    for name, (before, after) in shapes.items():
        with server(scratch) as client:
            Buffer(client).menu()
            start = time.perf_counter()
            (buffer := Buffer(client, f"{before} ", after)).menu()
            show(f"{name}, open to first menu", 1000 * (time.perf_counter() - start), "ms")
            wait_until_idle(client)
            show_times(name, times := Times.of(key_times(buffer, typed_text(1000))), **baselines)
            baselines.setdefault("in_10_KB", times)
    with server(scratch) as client:
        (buffer := Buffer(client)).menu()
        for name, size in {"10 KB": 10**4, "1 MB": 10**6}.items():
            show(f"paste {name}, then menu", next(key_times(buffer, [f"{large[:size]} "])), "ms")


def formats(scratch: Path) -> None:
    """The documents take turns at each key, so that other work on the machine slows them alike."""
    lines = prose_like(200_000)
    texts = {"10 KB of markdown": ("markdown", "\n\n".join(lines)[: 10**4])}
    texts |= {f"1 MB of {language}": (language, marked_up(lines, language, 10**6)) for language in SECTIONS}
    with ExitStack() as servers:
        runs = []
        for language, text in texts.values():
            client = servers.enter_context(server(scratch))
            (buffer := Buffer(client, f"{text}\n\n", language=language)).type("Thank you very ")
            assert buffer.menu()
            wait_until_idle(client)
            runs.append(key_times(buffer, typed_text(1000)))
        times = list(map(Times.of, zip(*zip(*runs, strict=True), strict=True)))
    for name, each in zip(texts, times, strict=True):
        show_times(name, each, in_10_KB=times[0])


def endurance(scratch: Path) -> None:
    """Each paragraph is new text, and is deleted when it is done."""
    edits = 0
    with server(scratch) as client:
        for paragraph in paragraphs(60_000):
            buffer = Buffer(client)
            Times.of(key_times(buffer, paragraph))
            buffer.close()
            if edits // 50_000 != (edits := edits + len(paragraph)) // 50_000:
                show(f"resident after {edits:,} edits", megabytes(client), "MB")
            if edits >= 200_000:
                break


def _with_slips(text: str) -> str:
    chance = random.Random(0)
    return " ".join(w[:2] + chance.choice("aeinrst") + w[3:] if len(w) > 5 else w for w in text.split())
