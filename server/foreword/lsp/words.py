"""Code actions and commands for the writer's word lists."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from foreword.lsp.session import Session
from foreword.text.cursor import word_at
from foreword.workspace.word_lists import NAMES, ListName, WordLists
from foreword_pack.tokens import fold

_ADD, _BLOCK, _REMOVE, _LIST = COMMANDS = [
    f"foreword.words.{verb}" for verb in ("add", "block", "remove", "list")
]
_DESTINATIONS: dict[str, ListName | None] = {_ADD: "added", _BLOCK: "blocked", _REMOVE: None}


def code_actions(session: Session, params: types.CodeActionParams) -> list[types.Command]:
    # Only on request: otherwise a light bulb would follow the writer from word to word.
    unasked = params.context.trigger_kind == types.CodeActionTriggerKind.Automatic
    filtered_out = params.context.only and types.CodeActionKind.QuickFix not in params.context.only
    document, at = session.documents.get(params.text_document.uri), params.range.start
    if (
        unasked
        or filtered_out
        or not document
        or not (word := word_at(document, document.position(at.line, at.character)))
    ):
        return []
    lists = WordLists()
    listed = [name for name in NAMES if fold(word) in map(fold, lists.words(name))]
    titles = {_ADD: f"Always suggest “{word}”", _BLOCK: f"Never suggest “{word}”"}
    titles = {command: title for command, title in titles.items() if _DESTINATIONS[command] not in listed}
    if listed:
        titles[_REMOVE] = f"Remove “{word}” from your {listed[0]} words"
    return [
        types.Command(title=f"Foreword: {title}", command=c, arguments=[word]) for c, title in titles.items()
    ]


def execute(params: types.ExecuteCommandParams) -> Any:
    lists, words = WordLists(), params.arguments or []
    if params.command == _LIST:
        return lists.overview()
    if params.command not in _DESTINATIONS or not words or not all(isinstance(word, str) for word in words):
        raise JsonRpcInvalidParams(f"The commands are {', '.join(COMMANDS)}. All but the last take words.")
    lists.move(list(map(str, words)), _DESTINATIONS[params.command])
    return None
