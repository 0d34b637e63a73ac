"""Takes a comment's markers off. The lexers leave them on, and they are known by their looks."""

import re

from foreword.text.formats.reader import CURSOR, TAB_SIZE

_MARKER = re.compile(
    rf"""\s*+ (?:
        [A-Za-z]{{0,2}} (?P<quotes>\"\"\"|''')
      | =\w+                                                           # `=begin`
      | [^\w\s{CURSOR}] (?: \[=*\[ | [^\w\s{CURSOR}`"'“‘(\[@\\$] )*+   # signs, up to any that opens text,
        (?: (?: ' | (?<=--)[ ][|^] ) (?!\S) )?                         # and those of `#'` and `-- |`
      | [^\s{CURSOR}]*+                                                # `REM`
    )""",
    re.VERBOSE,
)
_MIRROR = str.maketrans("([{<", ")]}>")


def marker_of(comment: str) -> str:
    found = _MARKER.match(comment)
    assert found
    return found["quotes"] or found[0].lstrip()


def is_quotes(marker: str) -> bool:
    return marker in ('"""', "'''")


def text_after(marker: str, line: str, start: int) -> str:
    """The text of a comment that opens in this line, in its own columns."""
    at = line.index(marker, start)
    text = line[at + len(marker) :].removeprefix(" ")
    # The further lines of a docstring start below its quotes, and those of a comment below its text.
    margin = line[:at] if is_quotes(marker) else line[:at] + marker
    return " " * len(margin.expandtabs(TAB_SIZE)) + _unclosed(marker, text)


def text_within(marker: str, line: str) -> str:
    """The text of a further line of a comment, less any border such as a column of stars."""
    first = "".join(line.split(None, 1)[:1])
    is_border = not first.strip(marker) or (first[0] == marker[0] == "=")
    return _unclosed(marker, line.replace(first, " " * len(first), 1) if is_border else line)


def _unclosed(marker: str, text: str) -> str:
    """What closes a comment is made of its marker's signs, or of their mirror images."""
    signs = "".join(sign for sign in marker if not sign.isalnum())
    return text.rstrip().rstrip(signs + signs.translate(_MIRROR)).expandtabs(TAB_SIZE)
