"""The server's process: its pipes, its loop and its end."""

import gc
import logging
import os
import sys
from contextlib import suppress
from functools import partial
from typing import NoReturn


def serve() -> NoReturn:
    # Start-up makes many objects and no garbage. The matrices are too small to gain from more threads.
    gc.disable()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A background job must hand the interpreter back well within a key's time.
    sys.setswitchinterval(0.0005)
    # pygls logs whole messages, and so the writer's words.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)

    from pygls.io_ import StdoutWriter
    from pygls.protocol import default_converter
    from pygls.server import JsonRPCServer

    from foreword.lsp.connection import Connection
    from foreword.lsp.framing import batches
    from foreword.lsp.server import Server

    connection = JsonRPCServer(Connection, default_converter).protocol
    assert isinstance(connection, Connection)
    # A buffered file of our own, because that keeps two threads' messages apart even under `python -u`.
    connection.set_writer(StdoutWriter(os.fdopen(sys.stdout.fileno(), "wb")))
    server = Server(connection)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for bodies in batches(partial(os.read, sys.stdin.fileno())):
            with server.session.worker:
                connection.receive(bodies)
            if connection.exit_code is not None:
                break
    # Nothing is left to save, and a background job must not hold up the end.
    os._exit(1 if connection.exit_code is None else connection.exit_code)
