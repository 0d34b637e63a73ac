"""Every request gets one reply, whatever the client does."""

import subprocess
import sys

import pytest
from benchmarks.client import Buffer, frame

from foreword.lsp import framing
from foreword.text.document import LARGEST_DOCUMENT

COMPLETION = "textDocument/completion"
NOWHERE = {"textDocument": {"uri": "file:///never/opened.md"}, "position": {"line": 0, "character": 0}}


def code(reply):
    return reply["error"]["code"]


def works(client):
    return Buffer(client, "Thank you very m", uri="untitled:check").menu()[0].startswith("much")


def test_the_life_cycle_is_enforced(new_client):
    client = new_client()
    assert code(client.exchange(COMPLETION, **NOWHERE)) == -32002
    client.start(capabilities={})
    assert code(client.exchange("initialize", capabilities={})) == -32600
    assert works(client)
    assert client.heard == []  # it declared no capability, so it is asked nothing
    assert client.request("shutdown") is None
    assert code(client.exchange(COMPLETION, **NOWHERE)) == -32600
    client.notify("exit")
    assert client.process.wait() == 0


def test_an_exit_without_shutdown_is_an_error(client):
    client.notify("exit")
    assert client.process.wait() == 1


def test_bad_messages_each_get_their_error(client):
    for message, expected in [
        (b"{not json", (None, -32700)),
        (b"\xff\xfe\xfd", (None, -32700)),
        (b"[" * 100_000, (None, -32700)),
        (b"[]", (None, -32600)),
        (b'{"id": 1, "method": "shutdown"}', (1, -32600)),
        ({"id": 2, "method": 5}, (2, -32600)),
        ({"id": "a", "method": "no/such"}, ("a", -32601)),
        ({"id": 3, "method": "$/unknown"}, (3, -32601)),
        ({"id": 4, "method": COMPLETION}, (4, -32602)),
        ({"id": 0, "method": COMPLETION, "params": [1]}, (0, -32602)),
        (
            {"id": 5, "method": COMPLETION, "params": NOWHERE | {"position": {"line": -1, "character": 0}}},
            (5, -32602),
        ),
        (
            {"id": 6, "method": "workspace/executeCommand", "params": {"command": "foreword.words.add"}},
            (6, -32602),
        ),
    ]:
        client.send(message)
        assert ((reply := client.reply())["id"], code(reply)) == expected
    client.send(
        {"method": "textDocument/didOpen", "params": {}}, {"method": "no/such"}, {"id": 99, "result": 1}
    )
    client.process.stdin.write(b"stray bytes\r\n")
    assert works(client)


def test_values_from_a_newer_protocol_fail_nothing(new_client):
    capabilities = {
        "workspace": {"symbol": {"symbolKind": {"valueSet": [1, 27]}}},
        "textDocument": {"hover": {"contentFormat": ["asciidoc"]}},
        "general": {"positionEncodings": ["utf-7", "utf-16"]},
    }
    client = new_client()
    assert client.start(capabilities=capabilities, trace="compact")["positionEncoding"] == "utf-16"
    buffer = Buffer(client, "Thank you very m")
    assert buffer.menu(trigger=9)[0].startswith("much")
    span = {"start": buffer.position, "end": buffer.position}
    context = {"diagnostics": [{"range": span, "message": "", "severity": 9, "tags": [9]}], "triggerKind": 9}
    assert client.request("textDocument/codeAction", **buffer.place, range=span, context=context)


def test_a_request_and_a_notification_are_not_taken_for_each_other(client):
    assert code(client.exchange("initialized")) == -32601
    client.notify("shutdown")
    assert works(client)


@pytest.mark.parametrize("error", [{"code": -32601, "message": "No."}, "malformed"])
def test_a_request_that_the_editor_refuses_is_no_fault(new_client, error):
    client = new_client(stderr=subprocess.PIPE)
    client.start(capabilities={"workspace": {"configuration": True}})
    client.send({"id": client._read()["id"], "error": error})  # `wait_for` would grant it
    assert works(client)
    assert client.process.communicate()[1] == b""


def test_the_server_ends_quietly_once_nobody_reads_it(new_client):
    (client := new_client(stderr=subprocess.PIPE)).start()
    client.process.stdout.close()
    client.send({"id": 1, "method": COMPLETION, "params": NOWHERE})
    assert (client.process.wait(), client.process.stderr.read()) == (1, b"")


def test_odd_places_get_plain_answers(client):
    assert client.request(COMPLETION, **NOWHERE)["items"] == []
    buffer = Buffer(client, "\ud83c Thank you very m")
    for position in (buffer.position, {"line": 0, "character": 999}, {"line": 7, "character": 0}):
        first = client.request(COMPLETION, textDocument=buffer.document, position=position)["items"][0]
        assert first["textEdit"]["range"]["start"] == {"line": 0, "character": 17}
    assert Buffer(client, "Thank you very m", uri="file:///a.py", language="python").menu() == []


def test_a_change_without_a_range_replaces_the_text(client):
    buffer = Buffer(client, "```\n1234567890123456")
    change = {"text": "\nThank you very m"}
    client.notify(
        "textDocument/didChange", textDocument=buffer.document | {"version": 1}, contentChanges=[change]
    )
    assert buffer.menu()[0].startswith("much")


def test_a_cancelled_request_gets_one_reply(client):
    client.send(
        {"id": 7, "method": COMPLETION, "params": NOWHERE}, {"method": "$/cancelRequest", "params": {"id": 7}}
    )
    assert code(client.reply()) == -32800
    client.notify("$/cancelRequest", id=7)
    assert works(client)


def patched_server(patch):
    return [sys.executable, "-c", f"{patch}\nfrom foreword.lsp.main import serve; serve()"]


def test_a_burst_of_keys_leaves_no_backlog(new_client):
    slow = """
import time
from foreword.lsp import completion
complete = completion.complete
completion.complete = lambda *arguments: time.sleep(0.06) or complete(*arguments)
"""
    (client := new_client(patched_server(slow))).start()
    buffer, burst = Buffer(client, "Thank y"), []
    buffer.menu()
    for number, key in enumerate("ou very m"):
        burst += [buffer.keystroke(key), {"id": number, "method": COMPLETION, "params": buffer.place}]
    client.send(*burst)
    replies = [client.reply() for _ in range(9)]
    assert [reply["id"] for reply in replies] == list(range(9))
    assert [reply["result"]["items"] for reply in replies[1:-1]] == [[]] * 7
    assert replies[-1]["result"]["items"][0]["label"].startswith("much")


def test_a_failing_handler_costs_one_reply_and_logs_no_text(new_client):
    failing = "import foreword.lsp.words as w; w.execute = lambda params: int(params.command)"
    (client := new_client(patched_server(failing), stderr=subprocess.PIPE)).start()
    reply = client.exchange("workspace/executeCommand", command="private words")
    assert code(reply) == -32603
    assert "private words" not in str(reply)
    assert works(client)
    log = client.process.communicate()[1]
    assert b"ValueError" in log
    assert b"private words" not in log


def test_the_server_ends_with_its_editor_though_the_pipe_stays_open(new_client):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as editor:
        (client := new_client()).start(processId=editor.pid)
        assert works(client)
        editor.kill()
        assert client.process.wait() == 1


def test_a_document_past_the_limit_gets_one_message(client):
    assert Buffer(client, "word " * (LARGEST_DOCUMENT // 5 + 1), uri="untitled:huge").menu() == []
    (complaint,) = client.complaints
    assert "untitled:huge is over 32 MB" in complaint
    assert works(client)


@pytest.mark.parametrize("size", [1, 7, 1000])
def test_messages_are_cut_right_however_they_arrive(size, monkeypatch):
    monkeypatch.setattr(framing, "LARGEST_MESSAGE", 30)
    stream = (
        frame(b"one")
        + frame(b"Content-Length: 1\r\n\r\nx" * 2)
        + b"content-length:3\r\nContent-Type: x\r\n\r\ntwo"
    )
    chunks = iter([stream[at : at + size] for at in range(0, len(stream), size)])
    assert [body for batch in framing.batches(lambda _: next(chunks, b"")) for body in batch] == [
        b"one",
        None,
        b"two",
    ]
