"""The one prose extractor, for building, indexing, evaluating and predicting: a reader, less the secrets."""

import re
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from foreword.text.formats.reader import Format
from foreword.text.secrets.labels import may_hold_label, rows_that_may_hold_labels
from foreword.text.secrets.scopes import NO_SCOPES, Scopes, hide_secrets
from foreword_pack.tokens import BREAK

# A slice ends between paragraphs if it can, or else between lines, or else between words.
_CUT_AT_PARAGRAPH, _CUT_AT_LINE, _CUT_AT_WORD = 4000, 8000, 12_000
_SLICES = re.compile(rf".{{1,{_CUT_AT_WORD}}}\S*", re.DOTALL)


class State(NamedTuple):
    """All that a line needs to know of the lines above it."""

    markup: Hashable  # the reader's own
    scopes: Scopes = NO_SCOPES


_shared_state = lru_cache(typed=True)(State)  # a million lines have only a few states among them


def extract(text: str, syntax: Format) -> str:
    """The prose of a whole text."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if syntax.reader.is_stateless:
        return _read_at_once(text, syntax)
    return "\n".join(slices(text.split("\n"), syntax))


def slices(lines: Iterable[str], syntax: Format, state: State | None = None) -> Iterator[str]:
    """The prose of some lines, a few thousand characters at a time, so that other work can go between."""
    state = state or State(syntax.reader.start)
    gathered, size = [BREAK], 0
    for line in lines:
        state, prose = read_line(state, line.rstrip("\r\n"), syntax)
        gathered.append(prose)
        size += len(line) + 1
        if size > (_CUT_AT_PARAGRAPH if prose == BREAK else _CUT_AT_LINE):
            yield from _SLICES.findall("\n".join(gathered))
            gathered, size = [], 0
    yield from _SLICES.findall("\n".join(gathered))


def read_line(above: State, line: str, syntax: Format) -> tuple[State, str]:
    """The state after a line without its line end, and the line's prose."""
    markup, prose = syntax.reader.read(above.markup, line)
    scopes, has_label = above.scopes, may_hold_label(prose)
    if has_label or scopes != NO_SCOPES:
        shape = syntax.reader.shape(above.markup, line)
        scopes, prose = hide_secrets(scopes, shape, prose, has_label=has_label)
    return _shared_state(markup, scopes), prose


def _read_at_once(text: str, syntax: Format) -> str:
    """Only the lines that a label may reach are looked at one by one."""
    markup, prose = syntax.reader.read(syntax.reader.start, text)
    labelled = rows_that_may_hold_labels(prose)
    rows, scopes = prose.split("\n"), NO_SCOPES
    for row, line in enumerate(text.split("\n")):
        if row in labelled or scopes != NO_SCOPES:
            shape = syntax.reader.shape(markup, line)
            scopes, rows[row] = hide_secrets(scopes, shape, rows[row], has_label=row in labelled)
    return "\n".join(rows)
