"""A commit message: plain text, less Git's comments and pasted code. The diff below gives only its names."""

import re
from typing import NamedTuple

from foreword.text.formats import listings
from foreword.text.formats.listings import Listing
from foreword.text.formats.names import mentions
from foreword.text.formats.reader import ITEM_MARKER, Reader
from foreword_pack.tokens import BREAK

_DIFF_STARTS = re.compile(r"# -+ >8 -+|diff --git ")
_IS_CODE = re.compile(r"[-+ @]")  # the lines of a hunk, and the names of its file
_INDENTED = re.compile(rf"(?: {{4}}| *\t)\s*+(?!{ITEM_MARKER} )")


class _State(NamedTuple):
    in_diff: bool = False
    listing: Listing = Listing.NONE
    indent_is_code: bool = False  # as it is below a blank line or a colon, and not in a wrapped item


class CommitReader(Reader[_State]):
    languages = ("gitcommit", "git-commit", "scminput")
    start = _State()

    def read(self, above: _State, line: str) -> tuple[_State, str]:
        if above.in_diff or _DIFF_STARTS.match(line):
            return _State(in_diff=True), f"{BREAK} {mentions(line)}" if _IS_CODE.match(line) else BREAK
        if line.startswith("#") or (above.indent_is_code and _INDENTED.match(line)):
            return above, BREAK
        listing, prose = listings.read(above.listing, line)
        is_set_off = listing is Listing.NONE and line.rstrip()[-1:] in ("", ":")
        return _State(listing=listing, indent_is_code=is_set_off), prose
