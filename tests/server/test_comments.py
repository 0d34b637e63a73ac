"""The comments of source files, over the wire."""

import sys

import pytest
from benchmarks.client import Buffer

THANKS = "total = 1  # Thank you very "


def python(client, before, after="", name="draft.py"):
    return Buffer(client, before, after, uri=f"file:///{name}", language="python")


def configure(client, **settings):
    client.notify("workspace/didChangeConfiguration", settings={"foreword": settings})


@pytest.fixture
def coder(new_client):
    (client := new_client()).start(options={"comments": True})
    return client


def test_the_setting_applies_to_a_file_that_was_opened_and_edited_before(client):
    buffer = python(client, THANKS[:5])
    buffer.type(THANKS[5:])
    assert buffer.menu() == []
    configure(client, comments=True)
    assert buffer.menu()[0].startswith("much")
    configure(client, comments=False)
    assert (buffer.menu(), buffer.ghost()) == ([], None)


WITHOUT_LEXERS = """
import sys
sys.modules["pygments"] = None
from foreword.lsp.main import serve
serve()
"""


def test_no_lexer_is_imported_while_the_setting_is_off(new_client):
    (client := new_client([sys.executable, "-c", WITHOUT_LEXERS])).start()
    code = python(client, THANKS)
    assert Buffer(client, "Thank you very ").menu()
    status = client.request("workspace/executeCommand", command="foreword.status", arguments=[code.place])
    assert "`comments`" in status["silence"]
    assert client.complaints == []


def test_the_gap_before_a_comment_is_no_column(coder):
    assert python(coder, "a      = 1\nbb     = 2     # Let me know if you have any qu").ghost()


@pytest.mark.parametrize("lines_between", [0, 900])
def test_a_file_s_names_complete_in_it_and_in_no_other(coder, lines_between):
    code = "def fetch_ledger(quillCount):\n" + "    step()\n" * lines_between
    buffer = python(coder, f"{code}    # Call fetch")
    assert "fetch_ledger" in buffer.menu()
    buffer.type("_ledger with quillC")
    assert buffer.menu()[0] == "quillCount"
    assert "quillCount" not in Buffer(coder, "We like quillC").menu()
    assert "quillCount" not in python(coder, "# We like quillC", name="other.py").menu()


@pytest.mark.parametrize(
    "code",
    [
        'greeting = "We met in Zorblatt today."',
        '# password = "Zorblatt"',
        "# The password is Zorblatt",
        "# Passwords:\n# Zorblatt",
        "db_password = Zorblatt",
    ],
)
def test_no_string_or_labelled_value_is_learned(coder, code):
    assert "Zorblatt" not in python(coder, f"{code}\nrun()\n# We met in Zorb").menu()


def test_comments_teach_only_their_own_file(new_client, workspace):
    comment = "# We met in Zorblatt today.\n"
    (client := new_client()).start(workspace({"closed.py": comment, "a.md": "Yes."}), {"comments": True})
    client.wait_for_progress()
    assert python(client, f"{comment}# We met in Zorb").menu()[0].startswith("Zorblatt")
    assert not any("Zorblatt" in row for row in Buffer(client, "We met in Zorb").menu())


def test_plain_text_with_a_format_s_suffix_is_read_as_that_format(client):
    assert Buffer(client, "#set text(fo", uri="file:///a.typ", language="plaintext").menu() == []
    assert Buffer(client, "#set text(fo", uri="file:///a.txt", language="plaintext").menu()
