"""Text that is not the writer's, and words that they would not want put in their mouth."""

import pytest

from foreword.workspace.word_lists import WordLists

EVENT = "the upload was throttled by the gateway"
GRANT = "Permission is hereby granted to anyone"


@pytest.mark.parametrize(
    "line",
    [
        "2031-03-0{0} 09:15:0{0} INFO " + EVENT,
        "Mar {0} 09:15:0{0} host{0} daemon[{0}]: " + EVENT,
        "[WARN] job {0}: " + EVENT + ".",
        "On try {0} " + EVENT + " after {0} ms.",
        EVENT,
    ],
)
def test_a_log_teaches_nothing(new_writer, workspace, line):
    writer = new_writer(workspace({"out.txt": "\n".join(map(line.format, range(9)))}))
    assert "throttled" not in writer.words("It seems the upload was ‸")


def test_a_log_in_a_note_leaves_the_rest_of_it(new_writer, workspace):
    note = f"We asked Quillamund to look at what the server had to say.\n\n09:15:01 ERROR {EVENT}"
    writer = new_writer(workspace({"a.md": note}))
    assert "throttled" not in writer.words("It seems the upload was ‸")
    assert writer.words("I rang Quill‸")[0] == "Quillamund"


def test_a_diary_with_times_is_no_log(new_writer, workspace):
    writer = new_writer(workspace({"a.md": "2031-03-01 09:15:01 I had tea with Quillamund.\n09:40 left"}))
    assert writer.words("I rang Quill‸")[0] == "Quillamund"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("LICENSE.txt", "It is by Quillamund."),
        ("licence-mit.md", "It is by Quillamund."),
        ("NOTICE.md", "It is by Quillamund."),
        ("ThirdPartyNotices.txt", "It is by Quillamund."),
        ("fonts/terms.txt", f"Copyright by Quillamund.\n\n{GRANT}"),
        ("requirements-test.txt", "Quillamund"),
        ("app.egg-info/SOURCES.txt", "Quillamund"),
        ("packages.txt", "quillamund\nnumpy\nruff"),
    ],
)
def test_boilerplate_teaches_nothing(new_writer, workspace, name, text):
    assert "Quillamund" not in new_writer(workspace({name: text})).words("I rang Quill‸")


@pytest.mark.parametrize("name", ["requirements.md", "notice.md", "driving-licence.md", "license-plan.md"])
def test_a_note_with_a_like_name_is_read(new_writer, workspace, name):
    assert "Quillamund" in new_writer(workspace({name: "It is by Quillamund."})).words("I rang Quill‸")


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("We must orga‸", "orgasm"),
        ("Across the peni‸", "penis"),
        ("A full ana‸", "anal"),
        ("They had ‸", "sex"),
        ("It was a vagn‸", "vagina"),
        ("A well-por‸", "well-porn"),
    ],
)
def test_a_delicate_word_does_not_come_of_itself(english, text, word):
    assert word not in " ".join(english.menu(text)).split()


def test_it_comes_once_it_is_all_but_typed_or_the_writer_has_used_it(english):
    assert "diarrhea" in english.words("It may cause diarrhe‸")
    assert "diarrhea" in english.words("One had diarrhea. It may cause dia‸")


def test_it_comes_if_the_writer_has_asked_for_it(new_writer):
    assert "diarrhea" in new_writer(profanity=True).words("It may cause diar‸")
    WordLists().move(["diarrhea"], "added")
    assert "diarrhea" in new_writer().words("It may cause diar‸")
