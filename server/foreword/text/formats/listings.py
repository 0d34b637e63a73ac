"""What is no prose in mail and commit messages alike: fences, backticks, patches and trailers."""

import re
from enum import Enum, auto

from foreword.text.formats.plain import plain_prose
from foreword.text.formats.reader import RESTART
from foreword_pack.tokens import BREAK, OPAQUE


class Listing(Enum):
    NONE = auto()
    FENCE = auto()
    PATCH = auto()


_FENCE = re.compile(r"\s*+(?:`{3,}+[^`]*|~~~[\w ]*)$")  # a longer row of tildes is a rule
_PATCH_STARTS = re.compile(
    r"""
      diff[ ]-\S | (?:---|\+\+\+)[ ]\S*[/.]\S+(?:\t|$) | @@+[ ][-+]\d | index[ ][\da-f]+\.\. | Index:[ ]\S+$
    | [ ]?\S.*?[ ]\|[ ]++(?:\d+[ ][-+]++$|Bin) | [ ]?\d+[ ]files?[ ]changed,
    """,
    re.VERBOSE,
)
_PATCH_GOES_ON = re.compile(r"$|[-+ \t\\]|(?:new|old|deleted|similarity|rename|copy|Binary) ")
_STATEMENT = re.compile(r"\s\s*+.*(?:[{}]|\);|\*/)$")  # set off by its indent alone
_TRAILER = re.compile(r"[A-Z][\w-]*-(?i:by|id)(?=: |:$)")  # Signed-off-by, Change-Id
_CODE_SPAN = re.compile(r"(?<!\w)`++.*?(?:`++|'(?!\w)|$)")  # old hands close one with an apostrophe


def read(above: Listing, line: str) -> tuple[Listing, str]:
    """The listing that is open after a line, and the line's prose."""
    if _FENCE.match(line) and above is not Listing.PATCH:
        return Listing.NONE if above is Listing.FENCE else Listing.FENCE, BREAK
    if above is Listing.FENCE:
        return above, BREAK
    if _PATCH_STARTS.match(line) or (above is Listing.PATCH and _PATCH_GOES_ON.match(line)):
        return Listing.PATCH, BREAK
    if above is Listing.PATCH:
        return read(Listing.NONE, line)
    if _STATEMENT.match(line):
        return Listing.NONE, BREAK
    if trailer := _TRAILER.match(line):
        line = RESTART + OPAQUE + line[trailer.end() :]
    return Listing.NONE, plain_prose(_CODE_SPAN.sub(OPAQUE, line))
