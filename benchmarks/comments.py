"""Typing a comment at the end of a large source file."""

import sysconfig
from pathlib import Path

from benchmarks.client import Buffer
from benchmarks.measure import Times, key_times, milliseconds, server, show, show_times, wait_until_idle
from benchmarks.texts import prose_like, typed_text

_KEYS_WHILE_READING = 100


def comments(scratch: Path) -> None:
    source = _standard_library(10**6)
    shapes = {
        "10 KB of Markdown": ("markdown", "\n\n".join(prose_like(3000))[: 10**4] + " "),
        "1 MB of Python, a comment": ("python", f"{source}\n# "),
        "1 MB of Python, a docstring": ("python", f'{source}\ndef f():\n    """'),
    }
    typed = " ".join(typed_text(1000).split())
    baselines: dict[str, Times] = {}
    for name, (language, text) in shapes.items():
        with server(scratch, comments=True) as client:
            Buffer(client).menu()
            buffer = Buffer(client, text, language=language)
            show(f"{name}, first menu", milliseconds(buffer.menu), "ms")
            early = Times.of(key_times(buffer, typed[:_KEYS_WHILE_READING]))
            show(f"{name}, first keys", early.median, "ms")
            wait_until_idle(client)
            show_times(name, times := Times.of(key_times(buffer, typed[_KEYS_WHILE_READING:])), **baselines)
            baselines.setdefault("in_Markdown", times)


def _standard_library(size: int) -> str:
    """Whole modules, up to a little over that many characters."""
    source = ""
    for module in sorted(Path(sysconfig.get_path("stdlib")).glob("*.py")):
        if len(source) < size:
            source += module.read_text(encoding="utf-8")
    return source
