"""Markdown in all its dialects at once, since a file does not say which it is in.

`blocks` finds a line's content, and `inline` finds the prose in that.
"""

import re
from typing import NamedTuple

from foreword.text.formats.markdown import blocks, inline, myst, openers, spans
from foreword.text.formats.markdown.blocks import Leaf
from foreword.text.formats.reader import RESTART, Reader, Shape
from foreword_pack.tokens import BREAK

_COMPONENT = re.compile(r"""<[A-Z][a-z][\w.]*+(?:\s++[\w:-]++=(?:"[^"]*+"|'[^']*+'|\{.*\}))*+>?\s*$""")
_OPENING_TAG = re.compile(r"(?:<[a-z]|\{[{%](?![<%]? *(?:/|end))).*[>}]\s*$")
_INDENTED_WORDS = re.compile(rf"\s++ {openers.SENTENCE}", re.VERBOSE)
_ARGUMENT_OPENS = re.compile(rf"{spans.TEXT_COMMAND} $", re.VERBOSE)


class _State(NamedTuple):
    open_blocks: blocks.Blocks
    unclosed: str = ""  # text that reopens a code span, a formula or a tag
    is_mdx: bool = False  # then braces hold code, and an indent does not
    in_element: bool = False  # all lines since an opening tag are indented, which may be for looks alone
    directives: myst.Directives = myst.Directives()


class MarkdownReader(Reader[_State]):
    languages: tuple[str, ...] = (
        *("markdown", "gfm", "markdown-ts", "pandoc"),
        *("quarto", "qmd", "rmd", "rmarkdown"),
        *("skill", "prompt", "instructions", "chatagent", "chatmode"),  # VS Code's prompt files
    )
    suffixes: tuple[str, ...] = (".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd")
    start = _State(blocks.Blocks())

    def read(self, above: _State, line: str) -> tuple[_State, str]:
        open_blocks, unclosed, is_mdx, in_element, directives = above
        if not open_blocks.verbatim:
            directives, line = myst.read(directives, line)
        content: str | None
        if unclosed and _outranks_blocks(above, line):
            content, continues = line, True
            if not line.strip():
                open_blocks = open_blocks._replace(leaf=Leaf.NONE)  # should prose resume, it starts afresh
        else:
            like_mdx = is_mdx or (in_element and _is_indented_prose(open_blocks, line))
            open_blocks, content, continues = blocks.read(open_blocks, line, like_mdx)
        in_element = in_element and not line[:1].strip()
        if content is None:
            is_mdx = is_mdx or open_blocks.leaf is Leaf.SCRIPT
            return _State(open_blocks, "", is_mdx, in_element, directives), BREAK
        if content.startswith(("<", "{")):
            is_mdx = is_mdx or bool(_COMPONENT.match(content))  # many sites write MDX in `.md` files
            in_element = in_element or bool(_OPENING_TAG.match(content))
        continues = continues and not content.startswith("|")
        prose, unclosed = inline.strip_markup(content, unclosed if continues else "", is_mdx=is_mdx)
        if not continues or BREAK in prose:  # a row of a table starts afresh, even without its first bar
            prose = RESTART + prose
        return _State(open_blocks, unclosed, is_mdx, in_element, directives), prose

    def word_may_follow(self, head: str) -> bool:
        return super().word_may_follow(head) or bool(_ARGUMENT_OPENS.search(head))

    def shape(self, above: _State, line: str) -> Shape:
        shape = super().shape(above, line)
        if above.open_blocks.verbatim:  # `#` may be a comment
            return shape._replace(heading=0, underline=0)
        return shape


class MdxReader(MarkdownReader):
    languages = ("mdx", "markdown.mdx")
    suffixes = (".mdx",)
    start = _State(blocks.Blocks(), is_mdx=True)


def _is_indented_prose(above: blocks.Blocks, line: str) -> bool:
    return above.leaf is Leaf.NONE and bool(_INDENTED_WORDS.match(line))


def _outranks_blocks(above: _State, line: str) -> bool:
    """Whether what is unclosed takes in a line that would otherwise start a block, or end one."""
    if above.unclosed == spans.DISPLAY_MATH.reopener:
        return line.lstrip("> \t").startswith("$$")
    return above.is_mdx and above.unclosed.endswith("{") and not openers.PROSE_RESUMES.match(line)
