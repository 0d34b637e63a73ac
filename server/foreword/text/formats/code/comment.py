"""The text of a comment or docstring: Markdown, with tags, examples and bits of code among it."""

import re
from typing import Any, NamedTuple

from foreword.text.formats.markdown import MarkdownReader
from foreword.text.formats.reader import CURSOR, RESTART
from foreword_pack.tokens import BREAK

_MARKDOWN = MarkdownReader()
_NO_MARGIN = 10**6

# `@param {type}`, `\brief`, `:param name:`
_TAG = re.compile(rf"\s*+(?:[@\\][\w{CURSOR}]++(?:\s*+\{{[^}}]*+\}}?)?|:[\w{CURSOR}][^:`]*+(?::(?!`)|$))")
_OPENS_EXAMPLE = re.compile(r">>>|\w+>\s|@example|[@\\]code")
_OPENS_LITERAL = re.compile(r"\.\. [\w-]*code|(?!\.\. ).*::$")
# For a tool: `-*- coding`, `go:build`, `type: ignore`, `eslint-disable`.
_DIRECTIVE = re.compile(r"-\*-|[a-z]++:\w|[a-z-]++:\s\S++$|[a-z-]+-(?:dis|en)able\b")
_STATEMENT = re.compile(
    r"""  (?:[a-z]++\s)? [\w.\[\]]++ \s*+ [-+*|:]?=(?!=)  # an assignment,
        | [\w.:]++ \( .* (?: \)[;:,]? | [(,] ) $         # a call,
        | .* (?: \{ | \); ) $ | [)\]}]++ [;,]? $         # or a block's start or end""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"""(?<!\w)(["']).*?(?:\1|$)""")
_WORDS_IN_A_ROW = re.compile(r"(?: [^\W\d_]++){3}")


class Run(NamedTuple):
    """Lines of comment that follow each other with no code between them."""

    is_beside_code: bool = False  # at its start
    margin: int = _NO_MARGIN  # the least indent of their text
    in_example: bool = False  # which a blank line or a tag ends
    literal_beyond: int = _NO_MARGIN  # text that is indented further is a docstring's literal block
    markdown: Any = _MARKDOWN.read(_MARKDOWN.start, "")[0]  # past the top, where front matter may be


def read(above: Run, text: str, *, opens: bool, is_docstring: bool) -> tuple[Run, str]:
    if not (content := text.lstrip()):
        return above._replace(in_example=False, markdown=_MARKDOWN.read(above.markdown, "")[0]), BREAK
    indent, typed, tag = len(text) - len(content), content.replace(CURSOR, ""), _TAG.match(content)
    if indent > above.literal_beyond:
        return above, BREAK
    if opens and above.is_beside_code and indent < above.margin < _NO_MARGIN:  # this one heads the next code
        above = Run()
    run = above._replace(
        margin=min(above.margin, indent),
        in_example=bool(_OPENS_EXAMPLE.match(typed)) or (above.in_example and not tag),
        literal_beyond=indent if is_docstring and _OPENS_LITERAL.match(typed) else _NO_MARGIN,
    )
    if run.in_example or _is_statement(typed) or (not is_docstring and _DIRECTIVE.match(typed)):
        return run, BREAK
    # In a docstring an indent only says what belongs together.
    body = content[tag.end() :].lstrip() if tag else content if is_docstring else text[run.margin :]
    markdown, prose = _MARKDOWN.read(run.markdown, body)
    return run._replace(markdown=markdown), RESTART + prose if tag else prose


def _is_statement(text: str) -> bool:
    """Whether a line is code that has been commented out, and no sentence about some."""
    return bool(_STATEMENT.match(text)) and not _WORDS_IN_A_ROW.search(_QUOTED.sub("", text))
