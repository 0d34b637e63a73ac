"""What the server tells or asks the editor of its own accord."""

import os
import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from lsprotocol import types

from foreword.lsp.connection import Connection
from foreword.text.syntax import SUFFIXES

SECTION = "foreword"
_PULSE_S = 2


class Editor:
    """Any thread may call `complain` and `show_progress`."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.name = ""
        self.capabilities = types.ClientCapabilities()
        self._complaints: set[str] = set()
        self._progress_token: str | None = None
        self._progress_has_begun = False
        self._progress_lock = threading.Lock()

    @property
    def shows_ghost_text(self) -> bool:
        return bool(self.capabilities.text_document and self.capabilities.text_document.inline_completion)

    def complain(self, complaint: str) -> None:
        """Show a message, once."""
        if complaint not in self._complaints:
            self._complaints.add(complaint)
            params = types.ShowMessageParams(types.MessageType.Warning, f"Foreword: {complaint}")
            self._connection.notify(types.WINDOW_SHOW_MESSAGE, params)

    def ask_for_settings(self, then: Callable[[Any], None]) -> None:
        def take(sections: object) -> None:
            if sections and isinstance(sections, list):
                then(sections[0])

        if self.capabilities.workspace and self.capabilities.workspace.configuration:
            params = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
            self._connection.ask(types.WORKSPACE_CONFIGURATION, params, take)

    def ask_to_watch_files(self) -> None:
        watching = self.capabilities.workspace and self.capabilities.workspace.did_change_watched_files
        if watching and watching.dynamic_registration:
            names = ["*" + "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in s) for s in SUFFIXES]
            watchers = [types.FileSystemWatcher(f"**/{name}") for name in (*names, ".gitignore")]
            options = types.DidChangeWatchedFilesRegistrationOptions(watchers)
            registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
            self._connection.ask(types.CLIENT_REGISTER_CAPABILITY, types.RegistrationParams([registration]))

    def show_progress(self, activity: str, percentage: int | None) -> None:
        """Report on the background's work. None ends the report."""
        with self._progress_lock:
            if percentage is None:
                self._report(types.WorkDoneProgressEnd())
                self._progress_token, self._progress_has_begun = None, False
            elif self._progress_token:
                self._report(types.WorkDoneProgressReport(percentage=percentage))
            elif self.capabilities.window and self.capabilities.window.work_done_progress:
                self._progress_token = token = str(uuid.uuid4())
                params = types.WorkDoneProgressCreateParams(token)
                self._connection.ask(
                    types.WINDOW_WORK_DONE_PROGRESS_CREATE, params, lambda _: self._begin(token, activity)
                )

    def _begin(self, token: str, activity: str) -> None:
        begin = types.WorkDoneProgressBegin("Foreword", message=activity, percentage=0)
        self._connection.notify(types.PROGRESS, types.ProgressParams(token, begin))
        with self._progress_lock:
            if token == self._progress_token:
                self._progress_has_begun = True
            else:  # the work was over before the editor answered
                self._connection.notify(
                    types.PROGRESS, types.ProgressParams(token, types.WorkDoneProgressEnd())
                )

    def _report(self, value: object) -> None:
        if self._progress_token and self._progress_has_begun:
            self._connection.notify(types.PROGRESS, types.ProgressParams(self._progress_token, value))


def exit_with(process_id: int) -> None:
    """End this process when the editor's ends, even if something else holds the pipes open."""

    def watch() -> None:
        import psutil

        try:
            editor = psutil.Process(process_id)
        except (psutil.Error, ValueError):  # in a container, the editor's id means nothing
            return
        with suppress(psutil.NoSuchProcess):
            while editor.is_running() and editor.status() != psutil.STATUS_ZOMBIE:
                time.sleep(_PULSE_S)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
