"""What Obsidian, Logseq and their kin add to a line: wikilinks, tags and fields."""

import re

from foreword.text.formats.reader import CURSOR
from foreword_pack.tokens import OPAQUE

_LETTER = rf"[\w{CURSOR}]"
_NAME = rf"[*_]*+ {_LETTER} [\w{CURSOR}./?-]*+ [*_]*+"
# A field that has a line or brackets to itself may have a name of several words.
_FIELD = re.compile(
    rf"""
    (?P<name> (?:^|(?<=[\[(%])) {_NAME} (?: (?:[ ]{_NAME}){{1,2}} (?=::(?!\S)) )?
            | (?<!\S) {_NAME} (?=::(?!\S)) )
    :: (?P<value> .*? ) (?= [\])] | %% | $ | [ ]\S+:: )
    """,
    re.VERBOSE,
)
_KEYWORD = re.compile(r"(?:^|(?<=,)) *+[a-z][\w.-]*+ *+(?=,|$)")
_LINK_PARTS = re.compile(r"[/#]")
_SLUG = re.compile(r"\^.*|[^\sA-Z]*?[-_.][^\sA-Z]*|.*\.[a-z\d]{2,6}")


def key(name: str) -> str:
    """One unknown token to the tokenizer, in which a secret's label can still be seen."""
    return OPAQUE + re.sub(r"\W+", "_", name).strip("_")


def wikilink(link: str) -> str:
    """The names in what stands between `[[` and `]]`. The editor completes a target, and we an alias."""
    target, _, alias = link.replace("\\|", "|").partition("|")
    parts = [part.removesuffix(".md") for part in _LINK_PARTS.split(target) if part]
    names = [key(part) if CURSOR in part or _SLUG.fullmatch(part) else part for part in parts]
    return "[" + f" {OPAQUE} ".join([*names, alias] if alias else names)  # the bracket parts it from a word


def strip_fields(prose: str) -> str:
    """Without the name of each `name:: value`, nor the keywords among its values."""
    return _FIELD.sub(_field, prose)


def _field(field: re.Match[str]) -> str:
    value = _KEYWORD.sub(lambda keyword: f" {key(keyword[0])}", field["value"])
    # To the writer in it, a value is a cell of a table: nothing shows unasked.
    return f"{'| ' * (CURSOR in value)}{key(field['name'])}: {value}"
