"""Source code: its comments and docstrings are prose, and may mention the names in the rest.

Importing this loads Pygments, so the server does that only for the first file of code.
"""

from functools import cache, lru_cache, partial
from typing import NamedTuple

from foreword.text.formats.code import comment
from foreword.text.formats.code.languages import lexer_for
from foreword.text.formats.code.lexer import LineLexer
from foreword.text.formats.code.markers import is_quotes
from foreword.text.formats.code.parts import Source, parts_of
from foreword.text.formats.names import mentions
from foreword.text.formats.reader import RESTART, Reader, Shape
from foreword_pack.tokens import BREAK

_LONGEST_LEXED_LINE = 8000
_LINES_REMEMBERED = 1024
_NO_RUN = comment.Run()

_State = tuple[Source, comment.Run]


class CodeReader(Reader[_State]):
    languages = ()
    is_code = True
    start = Source(), _NO_RUN

    def __init__(self, lexer: LineLexer) -> None:
        self._parts_of = lru_cache(_LINES_REMEMBERED)(partial(parts_of, lexer))

    def read(self, above: _State, line: str) -> tuple[_State, str]:
        source, run = above
        opens = not source.marker
        source, code, text, marker = self._parts_of(source, line[:_LONGEST_LEXED_LINE])
        names = RESTART + mentioned if code and (mentioned := mentions(code)) else ""
        if text is None:
            return (source, _NO_RUN), names or BREAK
        run = run if code is None else comment.Run(is_beside_code=True)
        run, prose = comment.read(run, text, opens=opens, is_docstring=is_quotes(marker))
        return (source, run), f"{names} {prose}" if names else prose

    def shape(self, above: _State, line: str) -> Shape:
        text = self._parts_of(above[0], line[:_LONGEST_LEXED_LINE]).comment
        shape = super().shape(above, text or "")
        # Like a rule across the page, a line of code ends the reach of any label above it.
        return shape._replace(underline=1) if text is None and line.strip() else shape


class Code(NamedTuple):
    """The format of one programming language."""

    reader: CodeReader


def code_of(language_id: str, file_name: str) -> Code | None:
    lexer = lexer_for(language_id, file_name)
    return _code_with(lexer) if lexer else None


@cache
def _code_with(lexer: LineLexer) -> Code:
    return Code(CodeReader(lexer))
