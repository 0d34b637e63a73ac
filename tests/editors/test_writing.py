"""What a writer can count on in every editor."""

import re

import pytest

from .editor import PROBE, eventually

HABIT = "The zeppelin hangar needs new rivets.\n\n" * 6


def open_with(editor, text):
    editor.open(f"habit-{len(list(editor.workspace.iterdir()))}.md", text)


def type_a_habit(editor, typed="The zeppelin h", ghost="angar needs new"):
    open_with(editor, HABIT)
    editor.type_until(typed, lambda: editor.ghost().startswith(ghost))


def test_the_next_word_shows_after_a_space_and_tab_accepts_it(editor):
    type_a_habit(editor, "The zeppelin ", "hangar")
    ghost = editor.ghost()
    assert editor.menu() == []
    editor.press("Tab")
    eventually(editor.line, "The zeppelin " + ghost)


def test_letters_narrow_the_asked_menu_in_the_servers_order(editor):
    editor.open("order.md", "We saw the zyxwold.\n\n" * 8 + "A zyxabel came by. One zyxabel left.\n\n" * 2)
    editor.type_until("We saw the zyx", lambda: "".join(editor.full_menu()).startswith("zyxwold"))
    editor.ask()
    eventually(lambda: "zyxabel" in " ".join(editor.menu()))
    editor.type("a")
    eventually(lambda: "".join(editor.menu()).startswith("zyxabel"))


def test_tab_accepts_all_of_a_phrase(editor):
    type_a_habit(editor)
    ghost = editor.ghost()
    editor.press("Tab")
    eventually(editor.line, "The zeppelin h" + ghost)


def test_a_phrase_can_be_accepted_word_by_word(editor):
    type_a_habit(editor)
    editor.press("Control+ArrowRight")
    eventually(editor.line, "The zeppelin hangar")
    eventually(lambda: editor.ghost().startswith(" needs"))
    editor.press("Control+ArrowRight")
    eventually(editor.line, "The zeppelin hangar needs")


@pytest.mark.parametrize("typed", ["The zeppelin ", "The zeppelin h"])
def test_enter_space_and_punctuation_never_accept(editor, typed):
    open_with(editor, HABIT)
    for key in "\n .,":
        editor.type_until(typed, editor.ghost)
        editor.type(key + "|")
        eventually(editor.text, HABIT + typed + key + "|")
        editor.erase(typed + key + "|")


def test_enter_and_tab_in_a_list_do_what_they_do_without_foreword(editor):
    def write_a_list(name):
        editor.open(name, "- buy milk\n" * 6)
        for text, key in [("- buy milk", "Enter"), ("- ", "Tab")]:
            editor.type(text)
            editor.settle()
            editor.press(key)
        editor.type("|")
        eventually(lambda: editor.text().endswith("|"))
        return editor.text()

    with_foreword = write_a_list("with.md")
    editor.command("toggle")
    eventually(editor.servers, [])
    assert write_a_list("without.md") == with_foreword


@pytest.mark.parametrize(
    ("letters", "outcome"), [("ha", r"hangar( \w+)*"), ("zq", "zq")], ids=["fits", "departs"]
)
def test_typing_faster_than_the_server_never_leaves_stale_or_doubled_text(editor, letters, outcome):
    type_a_habit(editor, "The zeppelin ", "hangar")
    with editor.server_paused():
        editor.type(letters)
        editor.press("Tab")
        editor.type(" |")
    eventually(lambda: re.fullmatch(rf"The zeppelin {outcome}\s+\|", editor.line()))


def test_weak_guesses_after_a_space_stay_hidden(editor):
    editor.type("Yesterday I saw a ")
    eventually(editor.suggestions, [])


def test_accents_and_apostrophes_are_completed_in_place(editor):
    editor.open("accents.md", "We drove to Žižkovice’s café.\n\n" * 6)
    editor.type_until("😀 We drove to Žižk", lambda: editor.ghost().startswith("ovice’s"))
    editor.press("Tab")
    eventually(lambda: editor.line().startswith("😀 We drove to Žižkovice’s"))


@pytest.mark.parametrize(
    ("typed", "word", "after"),
    [
        ("The zepp", "zeppelin", "The rest"),
        ("The zepp", "zeppelin", " and the rest"),
        ("We run Quill.c", "Quill.config", ""),
        ("We set retry_li", "retry_limiter", " today"),
    ],
)
def test_a_word_goes_in_whole_and_spares_what_follows(editor, typed, word, after):
    habit = "The zeppelin is late. We run Quill.config, and we set retry_limiter.\n\n" * 6
    start = typed.rpartition(" ")[0]
    for shows in (editor.ghost, editor.ask):
        open_with(editor, habit + after)
        for _ in after:
            editor.press("ArrowLeft")
        editor.type_until(typed, shows)
        editor.press("Tab")
        eventually(lambda: re.fullmatch(rf"{start} {re.escape(word)}( \w+)*? ?{after}", editor.line()))


def test_one_setting_adds_a_short_menu_or_puts_it_in_the_ghost_texts_place(editor):
    editor.set("show", "both")
    editor.type_until(PROBE, lambda: editor.ghost() and editor.menu())
    editor.set("show", "menu")
    editor.type_until("e", lambda: editor.menu() and not editor.ghost())
    assert len(editor.menu()) <= 3
    editor.press("Tab")
    eventually(lambda: editor.text().startswith(PROBE + "estions"))


def test_plain_text_and_commit_messages_get_suggestions_and_code_gets_none(editor):
    for name in ("letter.txt", "COMMIT_EDITMSG"):
        editor.open(name)
        editor.wait_until_suggesting()
    editor.open("script.py")
    editor.type("# " + PROBE)
    assert not any("estions" in word for word in editor.suggestions())
