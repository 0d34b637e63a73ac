"""A commit message: plain text, less Git's comments and the diff below."""

import re

from foreword.text.formats.plain import plain_prose
from foreword.text.formats.reader import Reader
from foreword_pack.tokens import BREAK

_DIFF_STARTS = re.compile(r"# -+ >8 -+|diff --git ")


class CommitReader(Reader[bool]):
    """The state is whether the diff has started."""

    languages = ("gitcommit", "git-commit", "scminput")
    start = False

    def read(self, above: bool, line: str) -> tuple[bool, str]:
        in_diff = above or bool(_DIFF_STARTS.match(line))
        return in_diff, BREAK if in_diff or line.startswith("#") else plain_prose(line)
