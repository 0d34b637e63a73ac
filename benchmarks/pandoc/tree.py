"""Running Pandoc, and the prose in the tree that it gives."""

import json
import re
import subprocess
from collections.abc import Iterator
from typing import Any, NamedTuple

import click

from foreword_pack.tokens import OPAQUE

_PROSE_FIELDS = ("title", "subtitle", "description", "abstract")
_NOT_PROSE = {"Code", "CodeBlock", "Math", "RawInline", "RawBlock", "Cite"}
_WITHIN_WORDS = {"Emph", "Strong", "Underline", "Strikeout", "SmallCaps", "Span", "Link"}
_PATIENCE_S = 20
_SKIPPED = re.compile(r"^\[INFO\] Skipped '(.*?)' at (.*?line \d+ column \d+)$", re.MULTILINE | re.DOTALL)


class UnreadableError(Exception):
    """Pandoc gave up on a text. The message is its own."""


class Tree(NamedTuple):
    nodes: list[Any]
    skipped: list[str]  # the pieces of the source that Pandoc says it passed over

    @property
    def prose(self) -> str:
        return "".join(_prose(self.nodes))


def parse(text: str, reader: str) -> Tree:
    command = ["pandoc", "--sandbox", "--verbose", "--from", reader, "--to", "json"]
    try:
        run = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", timeout=_PATIENCE_S)
    except subprocess.TimeoutExpired:
        raise UnreadableError("timed out") from None
    except FileNotFoundError:
        raise click.ClickException("Install Pandoc 3.8.3 or later, and put it on the PATH.") from None
    if run.returncode:
        raise UnreadableError(run.stderr)
    document = json.loads(run.stdout)
    reports = dict.fromkeys(_SKIPPED.findall(run.stderr))  # it repeats some
    nodes = [*map(document["meta"].get, _PROSE_FIELDS), document["blocks"]]
    return Tree(nodes, [piece for piece, _ in reports])


def _prose(node: Any) -> Iterator[str]:
    if isinstance(node, list):
        for child in node:
            yield from _prose(child)
    elif isinstance(node, dict):
        if node["t"] == "Str":
            yield node["c"]
        elif node["t"] in _NOT_PROSE or _is_bare_link(node):
            yield OPAQUE
        else:
            gap = "" if node["t"] in _WITHIN_WORDS else " "
            yield from (gap, *_prose(node.get("c")), gap)


def _is_bare_link(node: Any) -> bool:
    """Whether a link only shows its own target, as Pandoc has a reference show its label."""
    if node["t"] != "Link":
        return False
    _, text, (target, _) = node["c"]
    return "".join(_prose(text)).strip("[]") == target.removeprefix("#")
