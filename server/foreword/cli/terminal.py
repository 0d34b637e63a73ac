"""Suggestions for a piece of text, outside any editor."""

from collections.abc import Callable

from foreword.engine.render import Item
from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.syntax import Syntax
from foreword.workspace.assistant import Assistant
from foreword.workspace.loop import Loop
from foreword.workspace.settings import Settings


class Terminal:
    def __init__(self, settings: Settings, complain: Callable[[str], None]) -> None:
        self._loop = Loop()
        self.assistant = Assistant(settings, [], self._loop, complain)
        self._loop.settle()

    def suggest(self, text: str, count: int) -> list[Item]:
        document = Document(text, Syntax.MARKDOWN)
        cursor = cursor_at(document, document.end)
        self.assistant.library.open(document)
        try:
            return self.assistant.menu(cursor, count) if cursor else []
        finally:
            self.assistant.library.close(document)
            self._loop.settle()  # for any complaint of the model's
