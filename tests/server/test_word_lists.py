import errno
import json
import subprocess
from pathlib import Path

import pytest
from benchmarks.client import FOREWORD, Buffer
from click.testing import CliRunner

from foreword.cli import main
from foreword.word_lists import WordLists


def words(*arguments):
    return CliRunner().invoke(main, ["words", *arguments])


def test_an_added_word_is_offered_at_once_as_it_was_written(new_writer):
    writer = new_writer()
    words("add", "ZetaFlow")
    assert writer.words("Open zeta‸")[0] == "ZetaFlow"
    words("remove", "zetaflow")
    assert "ZetaFlow" not in writer.words("Open zeta‸")


def test_a_block_covers_every_casing_source_and_phrase(new_writer):
    writer = new_writer()
    words("block", "Much")
    for text in (
        "Thank you very ‸",
        "THANK YOU VERY MU‸",
        "Thank you very‸",
        "A much-loved, much-loved dog. A mu‸",
        "So muhc‸",
    ):
        assert (
            "much"
            not in " ".join([*writer.menu(text), writer.ghost(text) or ""]).lower().replace("-", " ").split()
        )


def test_a_word_is_on_one_list_at_most():
    words("add", "alpha", "beta")
    words("block", "Alpha")
    assert [line.strip() for line in words("list").output.splitlines() if line[0] == " "] == ["beta", "Alpha"]


def test_the_terminal_and_the_server_give_the_same_lists(client):
    words("add", "Dvořák")
    printed = json.loads(words("list", "--json").output)
    assert printed == client.request("workspace/executeCommand", command="foreword.words.list")
    assert printed["added"] == {"path": str(WordLists().paths["added"]), "words": ["Dvořák"]}


def test_removing_a_word_that_is_on_no_list_fails_and_removes_nothing():
    words("add", "kept")
    result = words("remove", "--", "kept", "absent")
    assert result.exit_code == 1
    assert result.output == "Error: 'absent' is on neither word list, so nothing was removed.\n"
    assert WordLists().words("added") == ["kept"]


def test_what_is_not_a_word_is_refused():
    result = words("add", "fine", "two words")
    assert (result.exit_code, "'two words' is not one word" in result.output) == (1, True)
    assert WordLists().words("added") == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_edited_by_hand_keeps_its_words_and_comments(encoding):
    lists = WordLists()
    lists.folder.mkdir(parents=True)
    lists.paths["added"].write_bytes("café\r\n# names\r\n Zoë ".encode(encoding))
    words("add", "new")
    assert lists.words("added") == ["café", "Zoë", "new"]
    assert "# names" in lists.paths["added"].read_text(encoding="utf-8")


def test_writers_at_the_same_moment_lose_no_entry():
    names = [f"word{letter}" for letter in "abcdefgh"]
    for process in [subprocess.Popen([*FOREWORD, "words", "add", name]) for name in names]:
        assert process.wait() == 0
    assert sorted(WordLists().words("added")) == names


def test_a_full_disk_leaves_the_list_as_it_was(monkeypatch):
    def write_half(path, text, **_):
        path.write_bytes(text[:2].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    words("add", "kept")
    monkeypatch.setattr(Path, "write_text", write_half)
    result = words("add", "lost")
    assert (result.exit_code, str(WordLists().folder) in result.output) == (1, True)
    assert WordLists().words("added") == ["kept"]


def test_a_kill_while_writing_leaves_the_list_as_it_was_and_unlocked():
    words("add", "kept")
    script = """
import os
from foreword.word_lists import WordLists
os.fsync = lambda _: os._exit(9)
WordLists().move(["lost"], "added")
"""
    assert subprocess.run([FOREWORD[0], "-c", script], check=False).returncode == 9
    words("add", "later")
    assert WordLists().words("added") == ["kept", "later"]


def test_a_code_action_blocks_the_word_at_the_cursor(client):
    buffer = Buffer(client, "Thank you very mu", "ch")

    def actions(**context):
        span = {"start": buffer.position, "end": buffer.position}
        return client.request(
            "textDocument/codeAction",
            textDocument=buffer.document,
            range=span,
            context={"diagnostics": [], **context},
        )

    assert actions(triggerKind=2) == []
    _, block = actions()
    client.request("workspace/executeCommand", command=block["command"], arguments=block["arguments"])
    assert "much" not in Buffer(client, "Thank you very ", uri="untitled:2").menu()
    assert client.request("workspace/executeCommand", command="foreword.words.list")["blocked"]["words"] == [
        "much"
    ]
    assert "Remove “much”" in actions()[-1]["title"]
