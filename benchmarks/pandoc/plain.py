"""What Pandoc takes for prose, with no more help than it needs to read one file alone."""

import re

from benchmarks.pandoc.tree import UnreadableError, parse
from foreword.text.syntax import Syntax

_MARKDOWN = "markdown-smart+lists_without_preceding_blankline"
READERS = {
    Syntax.MARKDOWN: _MARKDOWN,
    Syntax.MDX: _MARKDOWN,  # it has none for MDX, and so takes imports for prose
    Syntax.LATEX: "latex",
    Syntax.TYPST: "typst",
    Syntax.RST: "rst",
    Syntax.ORG: "org",
    Syntax.ASCIIDOC: "asciidoc",
}

# Pandoc has no packages, and drops all that follows `#show: set`.
_BEYOND_PANDOC = re.compile(r"(?m)^\s*#(?:(?:import|include)\b(?:[^\n(]|\([^)]*\))*|show: *set\b.*)")
_UNDEFINED = re.compile(r'Identifier "([\w-]+)" not found')
_SHOWS_CONTENT = "(all.named().values() + all.pos()).filter(a => type(a) == content).join([ ])"


def prose(text: str, syntax: Syntax) -> str:
    if syntax is Syntax.TYPST:
        return typst_prose(text, _SHOWS_CONTENT)
    if syntax is Syntax.ORG:
        # What is kept from export is prose all the same, and `retry_limit` has no subscript.
        text = f"#+exclude_tags: none\n#+options: ^:{{}}\n{text}"
    return parse(text, READERS[syntax]).prose


def typst_prose(text: str, stand_in: str) -> str:
    """Pandoc runs the file. Each function that it lacks gets this body, which is given `all` arguments."""
    text = _BEYOND_PANDOC.sub("", text)
    while True:
        try:
            return parse(text, "typst").prose
        except UnreadableError as error:
            name = _UNDEFINED.search(str(error))
            if not name or (definition := f"#let {name[1]}(..all) = {stand_in}\n") in text:
                raise
            text = definition + text
