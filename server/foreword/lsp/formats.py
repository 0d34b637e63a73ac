"""Which reader an editor's document gets."""

from urllib.parse import unquote

from foreword.text.formats.reader import Format
from foreword.text.syntax import Syntax


def format_of(language_id: str, uri: str, *, comments: bool) -> Format | None:
    named = Syntax.of_language(language_id)
    # An editor calls plain text whatever it has no extension for, so then the file's name knows better.
    prose = Syntax.of_file(uri) or named if named in (None, Syntax.PLAIN) else named
    if prose or not comments:
        return prose
    from foreword.text.formats.code import code_of

    return code_of(language_id, unquote(uri.rpartition("/")[2]))
