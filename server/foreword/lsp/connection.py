"""JSON-RPC and the LSP life cycle: every request gets one reply, and no message can end the process."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from lsprotocol import types
from lsprotocol.types import ErrorCodes, LSPErrorCodes
from pygls.exceptions import JsonRpcException
from pygls.protocol import JsonRPCProtocol

from foreword.lsp.framing import LARGEST_MESSAGE
from foreword.workspace.log import log_failure
from foreword_pack.errors import UserError

Message = dict[str, Any]
Handler = Callable[[Any], Any]

_TYPES: Mapping[str, tuple[Any, ...]] = types.METHOD_TO_TYPES
_BEHIND_AFTER_S = 0.05
_AT_THE_CURSOR = (types.TEXT_DOCUMENT_COMPLETION, types.TEXT_DOCUMENT_INLINE_COMPLETION)


class Connection(JsonRPCProtocol):
    handlers: Mapping[str, Handler] = {}
    exit_code: int | None = None
    _initialized = False

    def get_message_type(self, method: str) -> type[Any] | None:
        return types.METHOD_TO_TYPES.get(method, (None,))[0]

    def receive(self, bodies: Sequence[bytes | None]) -> None:
        """Handle messages that arrived together, in order."""
        messages = [message for body in bodies if (message := self._parse(body))]
        cancelled = [_param(m, "id") for m in messages if m.get("method") == types.CANCEL_REQUEST]
        behind_at = time.perf_counter() + _BEHIND_AFTER_S
        for index, message in enumerate(messages):
            if self.exit_code is not None:
                return
            if "method" not in message:
                self._take_response(message)
            elif "id" not in message:
                self._take_notification(message)
            elif message["id"] in cancelled:
                self._refuse(message["id"], LSPErrorCodes.RequestCancelled, "The request was cancelled.")
            else:
                is_stale = time.perf_counter() > behind_at and _is_overtaken(message, messages[index + 1 :])
                self._answer(message, is_stale=is_stale)

    def _parse(self, body: bytes | None) -> Message | None:
        if body is None:
            self._refuse(None, ErrorCodes.InvalidRequest, f"A message is over {LARGEST_MESSAGE >> 20} MB.")
            return None
        try:
            message = json.loads(body)
        except (ValueError, RecursionError):
            self._refuse(None, ErrorCodes.ParseError, "The message is not JSON.")
            return None
        fields = message if isinstance(message, dict) else {}
        has_id = type(fields.get("id")) in (int, str)
        if "method" not in fields and ("result" in fields or "error" in fields):
            return fields if has_id else None
        is_call = fields.get("jsonrpc") == self.VERSION and isinstance(fields.get("method"), str)
        if is_call and has_id == ("id" in fields):
            return fields
        self._refuse(fields["id"] if has_id else None, ErrorCodes.InvalidRequest, "It is not JSON-RPC 2.0.")
        return None

    def _answer(self, request: Message, *, is_stale: bool) -> None:
        method, request_id = request["method"], request["id"]
        if not self._initialized and method != types.INITIALIZE:
            self._refuse(request_id, ErrorCodes.ServerNotInitialized, "Send `initialize` first.")
        elif self._shutdown or (self._initialized and method == types.INITIALIZE):
            self._refuse(request_id, ErrorCodes.InvalidRequest, f"It is too late for `{method}`.")
        elif is_stale:  # LSP rules out ContentModified for a change that is merely waiting its turn
            self._reply(request_id, {"isIncomplete": True, "items": []})
        else:
            try:
                result = None if method == types.SHUTDOWN else self._call(request)
            except JsonRpcException as error:
                self._refuse(request_id, error.code, error.message)
            else:
                self._initialized, self._shutdown = True, method == types.SHUTDOWN
                self._reply(request_id, result)

    def _take_response(self, response: Message) -> None:
        if "error" in response:  # whatever the server asked for, it can do without
            self._request_futures.pop(response["id"], None)
        else:
            self._handle_response(response["id"], response["result"])

    def _take_notification(self, notification: Message) -> None:
        if notification["method"] == types.EXIT:
            self.exit_code = 0 if self._shutdown else 1
        elif self._initialized and not self._shutdown:
            with suppress(JsonRpcException):  # there is nobody to tell
                self._call(notification)

    def _call(self, message: Message) -> Any:
        method = message["method"]
        _, reply_type, params_type, _ = _TYPES.get(method, (None,) * 4)
        if method not in self.handlers or ("id" in message) != (reply_type is not None):
            raise JsonRpcException(f"There is no method `{method}`.", ErrorCodes.MethodNotFound)
        try:
            params = self._converter.structure(message.get("params") or {}, params_type)
        except Exception as error:
            raise JsonRpcException(
                f"The params of `{method}` are invalid.", ErrorCodes.InvalidParams
            ) from error
        try:
            return self.handlers[method](params)
        except JsonRpcException:
            raise
        except UserError as error:
            raise JsonRpcException(str(error), LSPErrorCodes.RequestFailed) from error
        except Exception as error:
            log_failure(method, error)
            raise JsonRpcException(f"`{method}` failed: see the log.", ErrorCodes.InternalError) from error

    def _reply(self, request_id: int | str, result: Any) -> None:
        self._send_data({"jsonrpc": self.VERSION, "id": request_id, "result": result})

    def _refuse(self, request_id: int | str | None, code: int, reason: str) -> None:
        self._send_data(
            {"jsonrpc": self.VERSION, "id": request_id, "error": {"code": code, "message": reason}}
        )


def _is_overtaken(request: Message, later: Sequence[Message]) -> bool:
    """Whether the document has changed since a request at the cursor, and it has been asked again."""
    awaited = [request["method"], types.TEXT_DOCUMENT_DID_CHANGE]
    if request["method"] in _AT_THE_CURSOR:
        for message in later:
            if message.get("method") == awaited[-1] and _uri(message) == _uri(request):
                awaited.pop()
                if not awaited:
                    return True
    return False


def _param(message: Message, name: str) -> Any:
    return params.get(name) if isinstance(params := message.get("params"), dict) else None


def _uri(message: Message) -> Any:
    return document.get("uri") if isinstance(document := _param(message, "textDocument"), dict) else None
