"""From an editor's name for a language, or from a file's name, to its lexer."""

from contextlib import suppress
from functools import cache

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_by_name, find_lexer_class_for_filename
from pygments.util import ClassNotFound

from foreword.text.formats.code.lexer import LineLexer
from foreword.text.formats.code.pages import PageLexer

# Editors' names that Pygments lacks, or gives to a lexer that cannot go a line at a time.
_ALIASES = {
    "dockercompose": "yaml",
    "javascriptreact": "jsx",
    "shellscript": "bash",
    "typescriptreact": "tsx",
    **dict.fromkeys(("json", "json5", "jsonc"), "javascript"),
    **dict.fromkeys(("astro", "svelte", "vue"), "html"),
}


def lexer_for(language_id: str, file_name: str) -> LineLexer | None:
    for name in (language_id, *language_id.split(".")):  # Vim joins file types with a dot
        with suppress(ClassNotFound):
            return _by_line(find_lexer_class_by_name(_ALIASES.get(name, name)))
    lexer = find_lexer_class_for_filename(file_name)
    return _by_line(lexer) if lexer else None


@cache
def _by_line(lexer: type[Lexer]) -> LineLexer:
    return PageLexer() if "html" in lexer.aliases else LineLexer(lexer())
