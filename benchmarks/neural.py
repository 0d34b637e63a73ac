"""The server with the language model, if that is installed and downloaded."""

import time
from pathlib import Path

import psutil

from benchmarks.client import Buffer
from benchmarks.measure import Times, key_times, megabytes, milliseconds, server, show, show_times
from benchmarks.texts import typed_text


def neural(scratch: Path) -> None:
    text = typed_text(5000)
    with server(scratch, neural=True) as client:
        loading = milliseconds(client.wait_for_progress)
        buffer = Buffer(client, text[:4000])
        buffer.menu()
        if client.complaints:
            print(f"  Left out. {client.complaints[0]}")
            return
        show("model ready", loading, "ms")
        time.sleep(3)  # for the model to read the document
        show_times("menu", Times.of(key_times(buffer, text[4000:])))
        show("resident, both processes", megabytes(client), "MB")
        time.sleep(0.5)
        (model,) = psutil.Process(client.process.pid).children()
        show("model's processor use while idle", model.cpu_percent(2), "%")
