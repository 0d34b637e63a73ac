"""Plain text: all of it is prose, which restarts at a blank line or an item of a list."""

import re

from foreword.text.formats.reader import ITEM_MARKER, RESTART, Reader

_BLANK_OR_ITEM = re.compile(rf"\n[^\S\n]*+(?:$|{ITEM_MARKER}[ \t])", re.MULTILINE)


class PlainReader(Reader[None]):
    languages = ("plaintext", "text")
    suffixes = (".txt", ".text")
    start = None
    is_stateless = True

    def read(self, above: None, line: str) -> tuple[None, str]:
        return None, plain_prose(line)


def plain_prose(text: str) -> str:
    # A search leaps from one line end to the next, but would try `^` at every character.
    return _BLANK_OR_ITEM.sub(f"\n{RESTART}", f"\n{text}")[1:]
