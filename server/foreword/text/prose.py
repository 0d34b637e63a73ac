"""The one prose extractor, for building, indexing, evaluating and predicting.

Prose is text with BREAK wherever the context restarts, and OPAQUE in place of code, math and secrets.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from foreword.text import blocks
from foreword.text.blocks import Blocks, Leaf
from foreword.text.inline import strip_markup
from foreword.text.secrets.scopes import NO_SCOPES, Scopes, hide_secrets
from foreword.text.syntax import Syntax
from foreword_pack.tokens import BREAK

_RESTART = f"{BREAK} "
_SLICE = 4000
_SLICES = re.compile(rf".{{1,{3 * _SLICE}}}\S*", re.DOTALL)
_PLAIN_RESTART = re.compile(r"\n[^\S\n]*+(?:$|[-*+•][ \t]|\d{1,3}[.)][ \t])", re.MULTILINE)
_SCISSORS = re.compile(r"# -+ >8 -+|diff --git ")
_MAIL_HEADER = re.compile(r"(?i)(from|to|b?cc|date|subject|(?:in-)?reply-to|references|message-id|x-[\w-]+):")


class State(NamedTuple):
    """All that a line needs to know of the lines above it."""

    blocks: Blocks = Blocks()
    unclosed: str = ""  # text that reopens a code span, a formula or a tag
    scopes: Scopes = NO_SCOPES


_shared_state = lru_cache(256)(State)  # a million lines have only a few states among them


def extract(text: str, syntax: Syntax) -> str:
    """The prose of a whole text."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if syntax is Syntax.PLAIN:  # has no blocks to follow, so any number of lines can go at once
        return "\n".join(_without_secrets(text.split("\n"), _plain_prose(text).split("\n")))
    return "\n".join(slices(text.split("\n"), syntax))


def slices(lines: Iterable[str], syntax: Syntax, state: State = State()) -> Iterator[str]:  # noqa: B008
    """The prose of some lines, a few thousand characters at a time, so that other work can go between."""
    gathered = [BREAK]
    size = 0
    for line in lines:
        state, prose = read_line(state, line.rstrip("\r\n"), syntax)
        gathered.append(prose)
        size += len(line) + 1
        if size > (_SLICE if prose == BREAK else 2 * _SLICE):
            yield from _SLICES.findall("\n".join(gathered))
            gathered, size = [], 0
    yield from _SLICES.findall("\n".join(gathered))


def read_line(above: State, line: str, syntax: Syntax) -> tuple[State, str]:
    """The state after a line without its line end, and the line's prose."""
    open_blocks, unclosed, prose = _READERS[syntax](above, line)
    scopes, prose = hide_secrets(above.scopes, line, prose, is_code=bool(above.blocks.closer))
    return _shared_state(open_blocks, unclosed, scopes), prose


def _without_secrets(lines: list[str], prose_lines: list[str]) -> Iterator[str]:
    scopes = NO_SCOPES
    for line, prose in zip(lines, prose_lines, strict=True):
        scopes, prose = hide_secrets(scopes, line, prose)
        yield prose


def _read_markdown(above: State, line: str) -> tuple[Blocks, str, str]:
    open_blocks, content, continues = blocks.read(above.blocks, line)
    if content is None:
        return open_blocks, "", BREAK
    continues = continues and not content.startswith("|")
    prose, unclosed = strip_markup(f"{above.unclosed} {content}" if continues and above.unclosed else content)
    if not continues or BREAK in prose:  # a row of a table starts afresh, even without its first bar
        prose = _RESTART + prose
    return open_blocks, unclosed, prose


def _read_plain(above: State, line: str) -> tuple[Blocks, str, str]:
    return above.blocks, "", _plain_prose(line)


def _read_commit(above: State, line: str) -> tuple[Blocks, str, str]:
    if above.blocks.leaf is Leaf.RAW or _SCISSORS.match(line):
        return Blocks(leaf=Leaf.RAW), "", BREAK
    return above.blocks, "", BREAK if line.startswith("#") else _plain_prose(line)


def _read_mail(above: State, line: str) -> tuple[Blocks, str, str]:
    if above.blocks.leaf is Leaf.TOP and (header := _MAIL_HEADER.match(line)):
        return above.blocks, "", _RESTART + (line[header.end() :] if header[1].lower() == "subject" else "")
    body = line.lstrip("> ")
    quoted = Blocks((line.count(">", 0, len(line) - len(body)),), Leaf.PARAGRAPH)
    return quoted, "", ("" if quoted == above.blocks else _RESTART) + _plain_prose(body)


def _plain_prose(text: str) -> str:
    return _PLAIN_RESTART.sub(f"\n{_RESTART}", f"\n{text}")[1:]


_READERS = {
    Syntax.MARKDOWN: _read_markdown,
    Syntax.PLAIN: _read_plain,
    Syntax.COMMIT: _read_commit,
    Syntax.MAIL: _read_mail,
}
