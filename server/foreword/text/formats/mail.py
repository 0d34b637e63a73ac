"""Mail: the subject, and a body of plain text that restarts wherever the speaker changes."""

import re
from enum import Enum, auto
from typing import NamedTuple

from foreword.text.formats import listings
from foreword.text.formats.listings import Listing
from foreword.text.formats.reader import RESTART, Reader

_QUOTE_MARKS = re.compile(r"(?: *>)*+ ?")
_HEADER = re.compile(r"([A-Za-z][\w-]*):(?!//)")
_FIRST_HEADER = re.compile(
    r"""
      (?i: from | to | b?cc | date | subject | sender | received | references | (?:in-)?reply-to | message-id
         | (?:x|content|mime|list|return|delivered|user)-[\w-]+ ):
    | From[ ]\S+[ ]+\w{3}[ ]\w{3}[ ]+\d  # of a mailbox
    """,
    re.VERBOSE,
)
_INNER_HEADER = re.compile(r"From: (?:.*@|[A-Z][^.]*$)|Content-[A-Z][\w-]+: ")  # of a forward, or of a part
_SEPARATOR = re.compile(r"--+ ?[A-Za-z][A-Za-z ]+--+\s*$")  # "Original Message", "text follows this line"
# Those who answer a patch often trim away the lines that announce it.
_CHANGED_LINE = re.compile(r"\+(?:[^\s\d+]|\t|  )|-\t|[-+].*[;{}]$")


class _Field(Enum):
    SUBJECT = auto()
    OTHER = auto()


class _State(NamedTuple):
    """Of the line above."""

    depth: int | None = None  # of its quotation. There is none above the first line
    field: _Field | None = None  # the header that it is part of
    listing: Listing = Listing.NONE
    listing_depth: int = 0  # a quoted patch goes on below an answer to it


class MailReader(Reader[_State]):
    languages = ("mail",)
    start = _State()

    def read(self, above: _State, line: str) -> tuple[_State, str]:
        marks = _QUOTE_MARKS.match(line)
        assert marks
        depth = marks[0].count(">")
        body = line[marks.end() :] if depth else line
        same_speaker = depth == above.depth

        if above.field and same_speaker and body[:1].isspace() and body.strip():  # a folded line
            return above, body if above.field is _Field.SUBJECT else RESTART
        if _is_header(above, body, same_speaker):
            name, _, value = body.partition(":")
            field = _Field.SUBJECT if name.lower() == "subject" else _Field.OTHER
            return _State(depth, field), RESTART + (value if field is _Field.SUBJECT else "")

        is_resumed = depth == above.listing_depth and (same_speaker or above.listing is Listing.PATCH)
        listing = above.listing if is_resumed else Listing.NONE
        if depth and listing is Listing.NONE and _CHANGED_LINE.match(body):
            listing = Listing.PATCH
        listing, prose = listings.read(listing, "" if _SEPARATOR.match(body) else body)
        if above.field or not same_speaker:
            prose = RESTART + prose
        if listing is Listing.NONE and not is_resumed:
            return above._replace(depth=depth, field=None), prose
        return _State(depth, None, listing, depth), prose


def _is_header(above: _State, line: str, same_speaker: bool) -> bool:
    if above.depth is None:
        return bool(_FIRST_HEADER.match(line))
    return bool((_HEADER if above.field and same_speaker else _INNER_HEADER).match(line))
