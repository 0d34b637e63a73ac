"""How far a label reaches below its own line: through a section, a list, or a table's column."""

import re
from typing import NamedTuple

from foreword.text.formats.reader import Shape
from foreword.text.secrets.labels import Label, label_of
from foreword.text.secrets.values import conceal, hide_values, is_terse, reopener
from foreword_pack.tokens import BREAK

_ANNOUNCES = re.compile(r"(?:[:=?]|\b(?:is|are))[*_\s]*$")
_HAS_VALUE = re.compile(r"[:=][*_\s]*+\S")
_COLUMN_GAP = re.compile(r"[\t,;]| {2,}")
_LONGEST_LEAD_IN = 200
_SENTENCES_THAT_END_A_LEAD_IN = 3  # lines in a row, in text that has no blank ones


class Section(NamedTuple):
    level: int
    label: Label


class LeadIn(NamedTuple):
    """A line such as "Passwords:", which heads the list or the lines below it."""

    label: Label
    indent: int
    is_item: bool
    is_plural: bool
    heads_list: bool | None = None  # None until a line has followed
    after_blank: bool = False
    sentences: int = 0


class Table(NamedTuple):
    width: int
    secret_columns: tuple[tuple[int, Label], ...]


class Scopes(NamedTuple):
    """The labels that are in force between two lines."""

    sections: tuple[Section, ...] = ()
    lead_in: LeadIn | None = None
    table: Table | None = None
    reopener: str = ""  # of a sentence that a hard wrap has cut


NO_SCOPES = Scopes()


def hide_secrets(above: Scopes, shape: Shape, prose: str, *, has_label: bool) -> tuple[Scopes, str]:
    """The scopes after a line, and its prose without what any label governs."""
    if level := shape.heading:
        sections = _outer(above.sections, level)
        title = hide_values(prose) if _HAS_VALUE.search(prose) else prose
        return _with_section(sections, level, label_of(prose)), _governed(title, _strongest(sections))
    if level := shape.underline:
        lead_in = above.lead_in
        is_underlined = lead_in and lead_in.heads_list is None and not lead_in.after_blank
        label = lead_in.label if lead_in and is_underlined else Label.NONE
        return _with_section(_outer(above.sections, level), level, label), prose

    lead_in = above.lead_in and _continued(above.lead_in, shape, prose)
    label = max(_strongest(above.sections), lead_in.label if lead_in else Label.NONE)
    if has_label and (new := _lead_in(shape, prose)) and (not lead_in or new.label > lead_in.label):
        lead_in = new
    table, prose = _hide_cells(above.table, prose) if shape.is_row else (None, prose)
    opening, unfinished = "" if prose.startswith(BREAK) else above.reopener, ""
    if has_label or opening:
        unfinished = reopener(opening + prose if _ANNOUNCES.search(prose[-_LONGEST_LEAD_IN:]) else prose)
        prose = hide_values(opening + prose).removeprefix(opening.rstrip())
    return Scopes(above.sections, lead_in, table, unfinished), _governed(prose, label)


def _governed(prose: str, label: Label) -> str:
    is_hidden = label is Label.SURE or (label is Label.POSSIBLE and is_terse(prose))
    return conceal(prose) if is_hidden else prose


def _outer(sections: tuple[Section, ...], level: int) -> tuple[Section, ...]:
    return tuple(section for section in sections if section.level < level)


def _with_section(sections: tuple[Section, ...], level: int, label: Label) -> Scopes:
    return Scopes((*sections, Section(level, label)) if label else sections)


def _strongest(sections: tuple[Section, ...]) -> Label:
    return max(section.label for section in sections) if sections else Label.NONE


def _lead_in(shape: Shape, prose: str) -> LeadIn | None:
    """A line leads in if it ends by announcing something, is a bare title, or heads columns without bars."""
    title = prose[-_LONGEST_LEAD_IN:].rpartition(". ")[2]
    if "|" in title or _HAS_VALUE.search(title) or not (_ANNOUNCES.search(title) or is_terse(title)):
        return None
    label = max(map(label_of, _COLUMN_GAP.split(title)))
    is_plural = bool(re.search(r"s\b", title, re.I))
    return LeadIn(label, shape.indent, shape.is_item, is_plural) if label else None


def _continued(lead_in: LeadIn, shape: Shape, prose: str) -> LeadIn | None:
    """The lead-in as it stands at this line, unless the line is past its reach."""
    if shape.is_blank:
        return lead_in._replace(after_blank=True)
    is_nested = shape.indent > lead_in.indent
    if lead_in.heads_list is None:
        if lead_in.is_item and not is_nested:  # the next item may be the value
            return lead_in._replace(label=Label.POSSIBLE, heads_list=False, after_blank=False)
        return lead_in._replace(heads_list=shape.is_item, after_blank=False)
    if lead_in.is_item and not is_nested:
        return None
    if is_nested or shape.is_item:
        return lead_in._replace(after_blank=False)
    if not lead_in.after_blank:
        sentences = 0 if is_terse(prose) else lead_in.sentences + 1
        return lead_in._replace(sentences=sentences) if sentences < _SENTENCES_THAT_END_A_LEAD_IN else None
    # Without a list to end, "Passwords" goes on through further scraps, up to the next sentence.
    goes_on = lead_in.is_plural and not lead_in.heads_list and is_terse(prose)
    return lead_in._replace(after_blank=False) if goes_on else None


def _hide_cells(table: Table | None, prose: str) -> tuple[Table | None, str]:
    """A label in a cell governs the next cell, and its own column from there down."""
    cells = prose.replace(BREAK, "").strip().strip("|").split("|")
    if len(cells) < 2:
        return table, prose
    own = [label_of(cell) if is_terse(cell) else Label.NONE for cell in cells]
    labels = [Label.NONE, *own[:-1]]
    for column, label in table.secret_columns if table else ():
        # A bar inside a password would move the columns.
        for at in range(len(cells)) if table and table.width != len(cells) else [column]:
            labels[at] = max(labels[at], label)
    if not table and any(own):
        table = Table(len(cells), tuple((column, label) for column, label in enumerate(own) if label))
    if not any(labels):
        return table, prose
    return table, "".join(
        f"{BREAK} {_governed(cell, label)} " for cell, label in zip(cells, labels, strict=True)
    )
