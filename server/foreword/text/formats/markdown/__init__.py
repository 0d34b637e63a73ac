"""Markdown: `blocks` finds a line's content, and `inline` finds the prose in that."""

from foreword.text.formats.markdown import blocks, inline
from foreword.text.formats.reader import RESTART, Reader, Shape
from foreword_pack.tokens import BREAK

# The open blocks, and text that reopens an unclosed code span, formula or tag.
_State = tuple[blocks.Blocks, str]


class MarkdownReader(Reader[_State]):
    languages = (
        *("markdown", "gfm", "markdown-ts", "pandoc"),
        *("quarto", "qmd", "rmd", "rmarkdown"),
        *("mdx", "markdown.mdx"),
        *("skill", "prompt", "instructions", "chatagent", "chatmode"),  # VS Code's prompt files
    )
    suffixes = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd")
    start = blocks.Blocks(), ""

    def read(self, above: _State, line: str) -> tuple[_State, str]:
        open_blocks, unclosed = above
        open_blocks, content, continues = blocks.read(open_blocks, line)
        if content is None:
            return (open_blocks, ""), BREAK
        continues = continues and not content.startswith("|")
        prose, unclosed = inline.strip_markup(f"{unclosed} {content}" if continues and unclosed else content)
        if not continues or BREAK in prose:  # a row of a table starts afresh, even without its first bar
            prose = RESTART + prose
        return (open_blocks, unclosed), prose

    def shape(self, above: _State, line: str) -> Shape:
        open_blocks, _ = above
        shape = super().shape(above, line)
        return shape._replace(heading=0, underline=0) if open_blocks.closer else shape  # `#` may be a comment
