"""Plain text: all of it is prose, which restarts at a blank line or an item of a list."""

import re

from foreword.text.formats.reader import ITEM_MARKER, RESTART, Reader

# The mark of a note would hide the end of a sentence: `ended.[1]`, `ended.[citation needed]`, `ended.¹`.
NOTE_MARK = r"""(?:
      (?: (?<=[\w.!?…,;"”’)\]]) | (?<=[.!?][ ]) ) \\?\[++ \d [\d,\ –-]*+ \\?\]++
    | (?<=[.!?]) (?: \[ [a-z][\w\ ]{0,20}+ \] (?!\() | [¹²³⁰-⁹]++ )
)"""

_NOTE_MARKS = re.compile(rf"(?=[\[¹²³⁰-⁹]) {NOTE_MARK}", re.VERBOSE)
_BLANK_OR_ITEM = re.compile(rf"\n[^\S\n]*+(?:$|{ITEM_MARKER}[ \t])", re.MULTILINE)


class PlainReader(Reader[None]):
    languages = ("plaintext", "text")
    suffixes = (".txt", ".text")
    start = None
    is_stateless = True

    def read(self, above: None, line: str) -> tuple[None, str]:
        return None, plain_prose(line)


def plain_prose(text: str) -> str:
    if "[" in text or not text.isascii():
        text = _NOTE_MARKS.sub("", text)
    # A search leaps from one line end to the next, but would try `^` at every character.
    return _BLANK_OR_ITEM.sub(f"\n{RESTART}", f"\n{text}")[1:]
