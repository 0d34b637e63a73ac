"""The command by which an editor learns what is in use, and why nothing shows at the cursor."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from foreword.lsp.session import Session

COMMAND = "foreword.status"


def report(session: Session, params: types.ExecuteCommandParams) -> dict[str, Any]:
    match params.arguments:
        case None | []:
            silence = None
        case [
            {"textDocument": {"uri": str(uri)}, "position": {"line": int(row), "character": int(column)}}
        ] if 0 <= min(row, column) <= max(row, column) < 2**31:
            silence = _why_silent(session, uri, types.Position(row, column))
        case _:
            raise JsonRpcInvalidParams(f"{COMMAND} takes nothing, or a textDocument with a position.")
    return {"inUse": session.assistant.in_use(), "silence": silence}


def _why_silent(session: Session, uri: str, position: types.Position) -> str | None:
    if uri not in session.documents:
        return "Foreword does not read this file: it is of another type, or too large."
    if not (cursor := session.cursor(uri, position)):
        return "No word is offered in code, math, an address, a password or the middle of a word."
    if cursor.in_columns:
        return "Nothing shows unasked in a table or in columns, so that Tab stays Tab."
    if session.assistant.is_foreign(cursor):
        return "No pack knows this paragraph's language, so words come only on request."
    return None
