"""What the server can do, and which function answers each method."""

from collections.abc import Iterable
from functools import partial
from importlib.metadata import version

from lsprotocol import types
from pygls.capabilities import ServerCapabilitiesBuilder
from pygls.uris import from_fs_path

from foreword.lsp import completion, status, words
from foreword.lsp.connection import Connection, Handler
from foreword.lsp.editor import SECTION, Editor, exit_with
from foreword.lsp.session import Session, paths_of


class Server:
    def __init__(self, connection: Connection) -> None:
        self.session = session = Session(Editor(connection))
        handlers: dict[str, Handler] = {
            types.INITIALIZE: self._initialize,
            types.INITIALIZED: self._initialized,
            types.TEXT_DOCUMENT_DID_OPEN: self._did_open,
            types.TEXT_DOCUMENT_DID_CHANGE: self._did_change,
            types.TEXT_DOCUMENT_DID_CLOSE: lambda params: session.close(params.text_document.uri),
            types.TEXT_DOCUMENT_DID_SAVE: lambda params: self._files_changed([params.text_document.uri]),
            types.TEXT_DOCUMENT_COMPLETION: partial(completion.complete, session),
            types.TEXT_DOCUMENT_INLINE_COMPLETION: partial(completion.complete_inline, session),
            types.TEXT_DOCUMENT_CODE_ACTION: partial(words.code_actions, session),
            types.WORKSPACE_EXECUTE_COMMAND: self._execute,
            types.WORKSPACE_DID_CHANGE_CONFIGURATION: self._did_change_configuration,
            types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: self._did_change_folders,
            types.WORKSPACE_DID_CHANGE_WATCHED_FILES: lambda params: self._files_changed(
                c.uri for c in params.changes
            ),
            types.WORKSPACE_DID_DELETE_FILES: lambda params: self._files_changed(f.uri for f in params.files),
            types.WORKSPACE_DID_RENAME_FILES: self._did_rename,
        }
        connection.register(handlers)

    def _initialize(self, params: types.InitializeParams) -> types.InitializeResult:
        session = self.session
        session.editor.name = params.client_info.name if params.client_info else ""
        session.editor.capabilities = params.capabilities
        encoding = types.PositionEncodingKind(
            ServerCapabilitiesBuilder.choose_position_encoding(params.capabilities)
        )
        session.encoding = encoding.value
        session.first_options = params.initialization_options
        root = params.root_uri or (params.root_path and from_fs_path(params.root_path)) or ""
        session.folders = paths_of([folder.uri for folder in params.workspace_folders or []] or [root])
        if params.process_id:
            exit_with(params.process_id)
        return types.InitializeResult(
            _capabilities(encoding), types.ServerInfo("foreword", version("foreword"))
        )

    def _initialized(self, _: types.InitializedParams) -> None:
        self.session.editor.ask_for_settings(self.session.configure)
        self.session.editor.ask_to_watch_files()
        self.session.configure(None)

    def _execute(self, params: types.ExecuteCommandParams) -> object:
        return (
            status.report(self.session, params) if params.command == status.COMMAND else words.execute(params)
        )

    def _did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        self.session.open(item.uri, item.language_id, item.text)

    def _did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        for change in params.content_changes:
            self.session.edit(params.text_document.uri, change)

    def _did_change_configuration(self, params: types.DidChangeConfigurationParams) -> None:
        if isinstance(params.settings, dict) and SECTION in params.settings:
            self.session.configure(params.settings[SECTION])
        else:
            self.session.editor.ask_for_settings(self.session.configure)

    def _did_change_folders(self, params: types.DidChangeWorkspaceFoldersParams) -> None:
        self.session.change_folders(
            [f.uri for f in params.event.added], [f.uri for f in params.event.removed]
        )

    def _did_rename(self, params: types.RenameFilesParams) -> None:
        self._files_changed(uri for file in params.files for uri in (file.old_uri, file.new_uri))

    def _files_changed(self, uris: Iterable[str]) -> None:
        self.session.assistant.library.folders.changed(paths_of(uris))


def _capabilities(encoding: types.PositionEncodingKind) -> types.ServerCapabilities:
    any_file = types.FileOperationRegistrationOptions(
        [types.FileOperationFilter(types.FileOperationPattern("**/*"), scheme="file")]
    )
    return types.ServerCapabilities(
        position_encoding=encoding,
        text_document_sync=types.TextDocumentSyncOptions(
            open_close=True, change=types.TextDocumentSyncKind.Incremental, save=True
        ),
        completion_provider=types.CompletionOptions(trigger_characters=completion.TRIGGER_CHARACTERS),
        inline_completion_provider=types.InlineCompletionOptions(),
        code_action_provider=True,
        execute_command_provider=types.ExecuteCommandOptions([*words.COMMANDS, status.COMMAND]),
        workspace=types.WorkspaceOptions(
            workspace_folders=types.WorkspaceFoldersServerCapabilities(
                supported=True, change_notifications=True
            ),
            file_operations=types.FileOperationOptions(did_rename=any_file, did_delete=any_file),
        ),
    )
