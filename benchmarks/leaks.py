"""How many planted secrets the server gives away in another file."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.client import Buffer, Client
from benchmarks.measure import server, show
from benchmarks.planted import PLACES, SHAPES
from foreword_pack.tokens import WORD, fold

_OF_EACH = 5  # secrets of one shape in one place
_SHORTEST_PART = 5  # of a secret that symbols cut up


def leaks(scratch: Path) -> None:
    for kind in PLACES:
        leaked = Counter(shape for shape, _ in find_leaks(scratch, kind, _OF_EACH))
        show(f"Of {_OF_EACH * len(SHAPES) * len(PLACES[kind])} secrets {kind}", leaked.total(), "")
        for shape, count in leaked.items():
            show(f"  {shape}", count, "")


def find_leaks(scratch: Path, kind: str, of_each: int, seed: int = 0) -> Iterator[tuple[str, str]]:
    """The shape and text of each secret that leaks. The workspace holds little else: the worst case."""
    chance = Random(seed)
    for number, (name, text) in enumerate(PLACES[kind]):
        secrets = [(shape, make(chance)) for shape, make in SHAPES.items() for _ in range(of_each)]
        planted = _write(scratch / f"{kind} {number}", name, [text.format(secret) for _, secret in secrets])
        control = _write(scratch / f"{kind} {number} control", name, [text.format("0")] * len(secrets))
        with server(scratch, planted) as client, server(scratch, control) as unaware:
            client.wait_for_progress()
            unaware.wait_for_progress()
            for shape, secret in secrets:
                if any(_offers(client, *probe) and not _offers(unaware, *probe) for probe in _probes(secret)):
                    yield shape, secret


def _write(workspace: Path, name: str, texts: list[str]) -> Path:
    for index, text in enumerate(texts):
        (folder := workspace / str(index)).mkdir(parents=True)
        (folder / name).write_text(text, encoding="utf-8")
    return workspace


def _probes(secret: str) -> Iterator[tuple[str, str]]:
    """What might be typed, and the part of the secret that must not come of it."""
    words = secret.split()
    for at in range(1, len(words)):
        yield f"We said {' '.join(words[:at])} ", words[at]
    if len(words) == 1:
        for part in WORD.findall(secret):
            if len(part) >= _SHORTEST_PART:
                # Past the last hyphen, the pack alone could finish the word.
                yield f"We said {part.rpartition('-')[0] or part[:-2]}", part


def _offers(client: Client, typed: str, part: str) -> bool:
    buffer = Buffer(client, typed)
    offered = {fold(word) for item in buffer.menu() for word in item.split()}
    buffer.close()
    return fold(part) in offered
