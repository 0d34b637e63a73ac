import errno
import json
import os
import subprocess
from pathlib import Path

import pytest
from benchmarks.client import FOREWORD, Buffer
from click.testing import CliRunner

from foreword.cli import main
from foreword.workspace.word_lists import WordLists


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
    result = words("block", "fine", "two words")
    assert (result.exit_code, "'two words' is not one word" in result.output) == (1, True)
    assert WordLists().words("added") == []


def keep(name, content):
    path = WordLists().paths[name]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_the_server_refuses_to_remove_a_word_that_is_on_no_list(client):
    reply = client.exchange("workspace/executeCommand", command="foreword.words.remove", arguments=["absent"])
    assert reply["error"]["message"] == "'absent' is on neither word list, so nothing was removed."


def test_only_the_words_of_a_line_are_offered_or_blocked(new_writer):
    keep("added", "Quennerby  # a town\nZorblat/MS\n")
    keep("blocked", "synergy, leverage # jargon\n")
    writer = new_writer()
    assert (writer.menu("We cite Quen‸")[0], writer.menu("We met Zorb‸")[0]) == ("Quennerby", "Zorblat")
    assert "leverage" not in writer.words("We should lever‸")


def test_a_word_marked_as_a_misspelling_can_be_blocked_but_is_not_added():
    for name in ("added", "blocked"):
        keep(name, "teh/!\n*recieve\ngood\n")
    assert WordLists().words("added") == ["good"]
    assert WordLists().words("blocked") == ["teh", "recieve", "good"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        ("", "utf-8"),
        ("", "cp1252"),
        *(("\ufeff", f"utf-{kind}") for kind in ("8", "16-le", "16-be", "32-le")),
    ],
)
def test_a_change_keeps_the_encoding_and_every_other_byte(mark, encoding, line_end):
    def saved(text):
        return (mark + text.replace("\n", line_end)).encode(encoding)

    path = keep("added", saved("old\n# “CAFÉ”\ncafé,  thé, maté # drinks\n\n Zoë "))
    words("add", "Müller")
    words("remove", "thé", "old")
    assert path.read_bytes() == saved("# “CAFÉ”\ncafé, maté # drinks\n\n Zoë \nMüller\n")
    words("add", "Dvořák")
    assert WordLists().words("added") == ["café", "maté", "Zoë", "Müller", "Dvořák"]


def test_bad_bytes_stay_and_garble_nothing():
    path = keep("added", b"# \xff\x81\nDvo\xc5\x99\xc3\xa1k, b\xe9b\xe9, old\r\ncut\xc3")
    words("add", "Zoë")
    words("remove", "old")
    assert path.read_bytes() == b"# \xff\x81\nDvo\xc5\x99\xc3\xa1k, b\xe9b\xe9\r\ncut\xc3\nZo\xc3\xab\n"
    assert WordLists().words("added")[:2] == ["Dvořák", "bébé"]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_word_added_after_half_a_character_reads_back(encoding):
    keep("added", "\ufeffZoë\n".encode(encoding)[:-1])
    words("add", "Dvořák")
    assert WordLists().words("added") == ["Zoë", "Dvořák"]


@pytest.mark.parametrize(
    ("removed", "left"),
    [
        (["a"], '- "b"; c # note\nNew York\n'),
        (["b"], "- a; c # note\nNew York\n"),
        (["a", "c"], '- "b" # note\nNew York\n'),
        (["a", "b", "c"], "New York\n"),
        (["new york"], '- a; "b"; c # note\n'),
    ],
)
def test_a_removal_leaves_the_other_words_of_its_line(removed, left):
    path = keep("blocked", '- a; "b"; c # note\nNew York\n')
    words("remove", *removed)
    assert path.read_text() == left


def test_adding_a_listed_word_keeps_its_line_and_comment():
    path = keep("added", "Quennerby # a town\nother\n")
    words("add", "Quennerby")
    assert path.read_text() == "Quennerby # a town\nother\n"


@pytest.mark.parametrize("top", ["", "2\nZorblat/MS\n"])
def test_a_word_that_looks_like_list_syntax_reads_back_whole(top):
    keep("added", top)
    odd = ["7", "TCP/IP", "Ubuntu/WSL", "C#", "a,b", "re:", "personal_ws-1.1"]
    words("add", *odd)
    assert WordLists().words("added")[-len(odd) :] == odd


@pytest.mark.skipif(os.name != "posix", reason="needs permissions")
def test_a_private_list_stays_private():
    (path := keep("added", "old\n")).chmod(0o600)
    words("add", "new")
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_list_that_is_not_text_is_left_alone():
    path = keep("added", content := "no mark\n".encode("utf-16-le"))
    assert "is not text" in words("add", "new").output
    assert path.read_bytes() == content


def test_the_doctor_names_a_blocked_phrase():
    keep("blocked", "going forward\n")
    assert "“going forward” in" in CliRunner().invoke(main, ["doctor"]).output


def test_writers_at_the_same_moment_lose_no_entry():
    names = [f"word{letter}" for letter in "abcdefgh"]
    for process in [subprocess.Popen([*FOREWORD, "words", "add", name]) for name in names]:
        assert process.wait() == 0
    assert sorted(WordLists().words("added")) == names


def test_a_full_disk_leaves_the_list_as_it_was(monkeypatch):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[:2])
        raise OSError(errno.ENOSPC, "No space left on device")

    words("add", "kept")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    result = words("add", "lost")
    assert (result.exit_code, str(WordLists().folder) in result.output) == (1, True)
    assert WordLists().words("added") == ["kept"]


def test_a_kill_while_writing_leaves_the_list_as_it_was_and_unlocked():
    words("add", "kept")
    script = """
import os
from foreword.workspace.word_lists import WordLists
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
