"""HTML and its kin, whose scripts and styles are in languages of their own."""

import re

from pygments.lexers import find_lexer_class_by_name

from foreword.text.formats.code.lexer import LineLexer, Place, Token

_GUESTS = {"script": "typescript", "style": "scss"}
_OPENS_GUEST = re.compile(rf"<({'|'.join(_GUESTS)})\b[^<>]*+>\s*+$")


class PageLexer(LineLexer):
    """Pygments hands a whole element to its lexer at once, and so only when that is closed."""

    def __init__(self) -> None:
        super().__init__(find_lexer_class_by_name("html")())
        self._guests = {tag: LineLexer(find_lexer_class_by_name(name)()) for tag, name in _GUESTS.items()}

    def read(self, above: Place, line: str) -> tuple[Place, list[Token]]:
        if above.element and f"</{above.element}" not in line:
            after, tokens = self._guests[above.element].read(above, line)
            return after._replace(element=above.element), tokens
        after, tokens = super().read(Place() if above.element else above, line)
        opening = not after.reopener and _OPENS_GUEST.search(line)
        return Place(element=opening[1]) if opening else after, tokens
