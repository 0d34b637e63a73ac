"""Blocks whose lines are not Markdown: code, math, comments and scripts, in every dialect's brackets."""

import re
from typing import NamedTuple

from foreword.text.formats.directives import LITERAL
from foreword.text.formats.markdown import openers


class Verbatim(NamedTuple):
    """A block that is still open."""

    closer: str  # a pattern for its last line
    brackets: str = ""  # a pattern with the groups `open` and `close`, which must balance before it ends
    depth: int = 0
    may_never_close: bool = False

    def takes(self, line: str) -> bool:
        return not (self.may_never_close and openers.PROSE_RESUMES.match(line))

    def after(self, line: str) -> "Verbatim | None":
        if not self.brackets:
            return None if re.search(self.closer, line) else self
        kinds = [bracket.lastgroup for bracket in re.finditer(self.brackets, line)]
        depth = max(0, self.depth + kinds.count("open") - kinds.count("close"))
        return None if not depth and re.search(self.closer, line) else self._replace(depth=depth)


SCRIPT = Verbatim(r"^\s*$", r"""'[^']*'|"[^"]*"|(?P<open>[(\[{])|(?P<close>[)\]}])""", may_never_close=True)
_SHORTCODE = Verbatim(r"[<%] */ *{}")
_ENVIRONMENT = Verbatim("", r"(?P<open>\\begin\{)|(?P<close>\\end\{)", depth=1)

_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_HOLDS_CODE = r"(highlight|code(?:[-_]?block|-toggle)?|comment|mermaid|math)(?![\w-])"
# In a closer, `{}` stands for the name that the opener gave.
_BLOCKS = [
    (re.compile(opener, re.VERBOSE), block)
    for opener, block in [
        (r"(?i) <(pre|script|style|textarea|svg|codeblock) (?:[ ]|>|$) (?!.*/>$)", Verbatim(r"(?i)</{}>")),
        (r"<!-- (?!.*-->.*\S)", Verbatim(r"-->")),
        (r"<\?", Verbatim(r"\?>")),
        (r"<% (?!.*%>)", Verbatim(r"%>")),
        (r"<!\[CDATA\[", Verbatim(r"\]\]>")),
        (r"<![A-Za-z]", Verbatim(r">")),
        (rf"{openers.DISPLAY} (?!.*\$\$) (?=[ ]*$|.*[\\^_=+])", Verbatim(r"\$\$")),
        (r"\\\[ [ ]*$", Verbatim(r"\\\]")),
        (r"\\begin\{", _ENVIRONMENT),
        (rf"\{{%-? [ ]* {_HOLDS_CODE}", Verbatim(r"%-? *end{}")),  # Liquid and Jinja
        # Hugo. A site defines most of its shortcodes, so one may as well stand alone and name a file.
        (r"\{\{[<%] [ ]* (highlight|comment) (?![\w-]|.*/[ ]*[>%]\})", _SHORTCODE),
        (rf"\{{\{{[<%] [ ]* {_HOLDS_CODE} (?!.*/[ ]*[>%]\}})", _SHORTCODE._replace(may_never_close=True)),
        (
            r"::: [ ]+ \w+ (?:\.\w+)+ [ ]*$",
            Verbatim(r"^\s*$"),
        ),  # an object for mkdocstrings, with its options
        (r"(?i) \#\+begin_(src|example|export|query|comment)", Verbatim(r"(?i)#\+end_{}")),  # Logseq
        (rf"(:::++) [ ]* \{{ {LITERAL} \}}", Verbatim(r"^ *{}")),  # MyST
        (r":(?:LOGBOOK|PROPERTIES): [ ]*$", Verbatim(r":END:")),
    ]
]
_FIRST_SIGNS = "`~<$\\{#:"


def opened_by(content: str) -> tuple[bool, Verbatim | None]:
    """Whether a line starts such a block, and the block unless the same line ends it."""
    if content[0] not in _FIRST_SIGNS:
        return False, None
    if fence := _FENCE.match(content):
        return True, Verbatim(rf"^ {{0,3}}{fence[0][0]}{{{fence.end()},}}+ *$")
    for opener, block in _BLOCKS:
        if marker := opener.match(content):
            named = block._replace(closer=block.closer.format(*marker.groups()))
            return True, named.after(content[marker.end() :])
    return False, None
