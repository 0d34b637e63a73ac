"""A commit message: plain text, less Git's comments. The diff below gives only its names."""

import re

from foreword.text.formats.names import mentions
from foreword.text.formats.plain import plain_prose
from foreword.text.formats.reader import Reader
from foreword_pack.tokens import BREAK

_DIFF_STARTS = re.compile(r"# -+ >8 -+|diff --git ")
_IS_CODE = re.compile(r"[-+ @]")  # the lines of a hunk, and the names of its file


class CommitReader(Reader[bool]):
    """The state is whether the diff has started."""

    languages = ("gitcommit", "git-commit", "scminput")
    start = False

    def read(self, above: bool, line: str) -> tuple[bool, str]:
        in_diff = above or bool(_DIFF_STARTS.match(line))
        if in_diff:
            return True, f"{BREAK} {mentions(line)}" if _IS_CODE.match(line) else BREAK
        return False, BREAK if line.startswith("#") else plain_prose(line)
