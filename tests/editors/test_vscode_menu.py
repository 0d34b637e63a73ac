"""The menu in VS Code: on request, and when it opens by itself."""

import pytest

from .editor import PROBE, eventually

HABITS = (
    "It depends on the weather. It depends on us. We saw the zyxwoldington. We saw the zyxabelstone.\n\n" * 6
)


def open_by_itself(vscode, name, typed):
    """Type on the first line of a file, so that every key has somewhere to go."""
    vscode.set("show", "both")
    vscode.close_files()  # or what was typed there would count as a finished word
    vscode.open(name, "\n  \n\n" + HABITS)
    for key in ("Control+Home", "ArrowDown", "End"):
        vscode.press(key)
    vscode.type_until(typed, lambda: len(vscode.menu()) > 1)


def test_the_full_menu_comes_on_request_in_every_mode_and_beside_the_editors_own(vscode):
    for show, name in [("ghost", "asked.txt"), ("menu", "asked.md"), ("both", "both.txt")]:
        vscode.set("show", show)
        vscode.open(name, HABITS)
        vscode.type_until("It de", vscode.menu)
        eventually(lambda: len(vscode.ask()) > 3)
        vscode.type("p")
        eventually(lambda: len(rows := vscode.menu()) > 3 and all(row.startswith("dep") for row in rows))


def test_the_command_trigger_suggest_asks_too(vscode):
    vscode.type(PROBE)
    vscode.settle()
    vscode.run("Trigger Suggest")
    eventually(lambda: "questions" in vscode.menu())


def test_the_asked_menu_stays_open_past_an_apostrophe(vscode):
    vscode.type("I really don")
    eventually(lambda: "don't" in vscode.full_menu())
    vscode.ask()
    vscode.type("'")
    eventually(lambda: (rows := vscode.menu()) and all(row.startswith("don'") for row in rows))


def test_a_chosen_row_beats_the_grey_text_and_one_undo_takes_it_back(vscode):
    vscode.open("chosen.md", HABITS)
    vscode.type_until("It dep", lambda: vscode.ghost().startswith("ends on"))
    vscode.ask()
    eventually(lambda: "depends" in vscode.menu())
    for _ in range(vscode.menu().index("depends")):
        vscode.press("ArrowDown")
    vscode.press("Tab")
    eventually(vscode.line, "It depends")
    vscode.press("Control+z")
    eventually(vscode.line, "It dep")


def test_a_menu_that_opened_by_itself_leaves_the_editor_its_keys(vscode):
    outcomes = {
        "Enter": "Ln 3, Col 3",
        "Shift+Tab": "Ln 2, Col 15",
        "ArrowUp": "Ln 1, Col 1",
        "PageUp": "Ln 1, Col 1",
    }
    for number, (key, cursor) in enumerate(outcomes.items()):
        open_by_itself(vscode, f"keys-{number}.md", "We saw the zyx")
        assert len(vscode.menu()) <= 3
        vscode.press(key)
        eventually(lambda: (vscode.cursor(), vscode.menu()), (cursor, []))


def test_down_leaves_the_line_after_a_space_and_enters_the_menu_amid_a_word(vscode):
    open_by_itself(vscode, "space.md", "We saw the ")
    vscode.press("ArrowDown")
    eventually(lambda: (vscode.cursor(), vscode.menu()), ("Ln 3, Col 1", []))

    open_by_itself(vscode, "word.md", "We saw the zyx")
    second = vscode.menu()[1]
    vscode.press("ArrowDown")
    vscode.press("Tab")
    eventually(lambda: vscode.text().split("\n")[1].strip(), f"We saw the {second}")


@pytest.mark.parametrize("show", ["ghost", "both"])
def test_enter_accepts_the_editors_own_link_completion(vscode, show):
    vscode.set("show", show)
    vscode.open(f"links-{show}.md", "# Weather\n\n" + HABITS)
    vscode.type_until("It depends on [the](#", lambda: "#weather" in vscode.menu())
    vscode.press("Enter")
    eventually(lambda: vscode.line().startswith("It depends on [the](#weather"))


def test_escape_clears_the_menu_and_the_grey_text(vscode):
    vscode.set("show", "both")
    vscode.type_until(PROBE, lambda: vscode.menu() and vscode.ghost())
    vscode.press("Escape")
    eventually(vscode.suggestions, [])


def test_tab_on_an_outdated_menu_keeps_the_typed_letters_also_after_undo(vscode):
    vscode.type(PROBE)
    vscode.ask()
    eventually(lambda: vscode.highlighted_row().startswith("questions"))
    with vscode.server_paused():
        vscode.type("zz")
        vscode.press("Tab")
        eventually(vscode.menu, [])
    eventually(vscode.line, PROBE + "zz")
    vscode.press("Control+z")
    vscode.settle()
    eventually(vscode.line, PROBE + "zz")


def test_fast_typing_through_menus_accepts_nothing(vscode):
    typed = "It dep\nWe saw the zyx\nIt depends on the \nWe saw the zyxw\n" * 2
    vscode.set("show", "both")
    vscode.open("fast.md", HABITS)
    for delay_ms in (0, 15):
        vscode.page.keyboard.type(typed, delay=delay_ms)
    eventually(vscode.whole_text, HABITS + typed * 2)


def test_moving_back_in_a_word_brings_up_no_other_menu(vscode):
    vscode.set("show", "menu")
    vscode.open("back.md", "The zeppelin hangar needs new rivets.\n\n" * 6 + "The zeppelin ")
    for key in ("Backspace", "ArrowLeft"):
        vscode.type("han")  # too many of Markdown's snippets match this
        vscode.settle()
        vscode.press(key)
        eventually(vscode.suggestions, [])
        vscode.press("End")
        vscode.press("Control+Backspace")
