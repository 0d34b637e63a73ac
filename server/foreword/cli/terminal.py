"""Suggestions for a piece of text, outside any editor."""

from collections.abc import Callable

from foreword.text.cursor import cursor_at
from foreword.text.document import Document
from foreword.text.syntax import Syntax
from foreword.workspace.assistant import Assistant, Item
from foreword.workspace.settings import Settings
from foreword.workspace.worker import Worker


class Terminal:
    def __init__(self, settings: Settings, complain: Callable[[str], None]) -> None:
        worker = Worker()
        self.assistant = Assistant(settings, [], worker, complain)
        worker.wait()

    def suggest(self, text: str, count: int) -> list[Item]:
        document = Document(text, Syntax.MARKDOWN)
        cursor = cursor_at(document, document.end)
        self.assistant.open(document)
        try:
            return self.assistant.menu(cursor, count) if cursor else []
        finally:
            self.assistant.close(document)
