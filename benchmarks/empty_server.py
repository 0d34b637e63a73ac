"""A pygls server that does nothing: the floor for every figure over the wire."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer

server = LanguageServer("empty", "0")
server.feature(types.TEXT_DOCUMENT_COMPLETION)(lambda _: types.CompletionList(True, []))

if __name__ == "__main__":
    server.start_io()
