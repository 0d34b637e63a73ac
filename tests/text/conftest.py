import re

import pytest

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.prose import extract
from foreword.text.syntax import Syntax
from foreword_pack.tokens import BOUNDARY, is_word, tokenize


@pytest.fixture
def learned():
    """The words of a text, with ¶ wherever the context restarts."""

    def words(text, syntax=Syntax.MARKDOWN):
        tokens = [token for token in tokenize(extract(text, syntax)) if is_word(token) or token == BOUNDARY]
        return re.sub(f"(?:{BOUNDARY} ?)+", "¶ ", " ".join(tokens)).strip("¶ ")

    return words


@pytest.fixture
def cursor_in():
    """The cursor at ‸, or None where there is silence."""

    def cursor(text, syntax=Syntax.MARKDOWN):
        before, after = text.split("‸")
        return cursor_at(Document(before + after, syntax), Document(before, syntax).end)

    return cursor
