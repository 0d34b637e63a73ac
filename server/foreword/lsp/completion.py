"""The menu and the ghost text. Replies are plain JSON, quicker to build than lsprotocol's objects."""

from typing import Any

from lsprotocol import types

from foreword.lsp.session import Session
from foreword.text.cursor import Cursor

# Menus close at these unless they are triggers.
TRIGGER_CHARACTERS = [" ", "'", "’", "-"]
_CALL_EVERY_REQUEST_INVOKED = ("helix", "eglot")
_TEXT = types.CompletionItemKind.Text.value


def complete(session: Session, params: types.CompletionParams) -> dict[str, Any]:
    """A list in the one form that every editor leaves as it is: incomplete, ranked, and already filtered."""
    assistant = session.assistant
    cursor = session.cursor(params.text_document.uri, params.position)
    asked = _is_asked(session, params, cursor)
    if not cursor or (not asked and session.settings.show == "ghost" and session.editor.shows_ghost_text):
        return {"isIncomplete": True, "items": []}
    span = _prefix_range(cursor)
    items = [
        {
            "label": (text := _written(item.text, cursor)),
            "kind": _TEXT,
            "detail": item.detail,
            "sortText": f"{rank:02}",
            "filterText": cursor.typed,
            "textEdit": {"range": span, "newText": text},
        }
        for rank, item in enumerate(assistant.menu(cursor) if asked else assistant.calm_menu(cursor))
    ]
    return {"isIncomplete": True, "items": items}


def complete_inline(session: Session, params: types.InlineCompletionParams) -> list[dict[str, Any]]:
    assistant = session.assistant
    cursor = session.cursor(params.text_document.uri, params.position)
    selected = params.context.selected_completion_info
    if not cursor or session.settings.show == "menu":
        return []
    if not (ghost := assistant.ghost(cursor, selected.text if selected else "")):
        return []
    span = _prefix_range(cursor)
    text = _written(ghost.text, cursor)
    if selected:  # VS Code shows it only if it has the selected item's range and extends its text
        return [{"insertText": text, "range": span}]
    if not text.startswith(cursor.typed):  # what is typed needs an escape, and ghost text can only add
        return []
    return [{"insertText": text[len(cursor.typed) :], "range": {"start": span["end"], "end": span["end"]}}]


def _written(text: str, cursor: Cursor) -> str:
    document, near = cursor.document, cursor.near
    return document.syntax.reader.written(text, document.lines[near.start : near.stop])


def _is_asked(session: Session, params: types.CompletionParams, cursor: Cursor | None) -> bool:
    """Whether the writer asked for the menu, rather than the editor."""
    is_invoked = not params.context or params.context.trigger_kind == types.CompletionTriggerKind.Invoked
    if session.editor.name.lower() not in _CALL_EVERY_REQUEST_INVOKED:
        return is_invoked
    # These ask by themselves once for each letter, so any other request is the writer's.
    follows_a_letter = session.is_unasked_since_edit and cursor and cursor.prefix
    session.is_unasked_since_edit = False
    return is_invoked and not follows_a_letter


def _prefix_range(cursor: Cursor) -> dict[str, dict[str, int]]:
    row, start = cursor.start.row, cursor.document.column(cursor.start)
    end = start + cursor.document.encoding.width(cursor.typed)
    return {"start": {"line": row, "character": start}, "end": {"line": row, "character": end}}
