"""A writer who ignores Foreword gets the same VS Code as one who never installed it."""

import re
from contextlib import closing, suppress
from itertools import count

import pytest

from .editor import eventually
from .keystrokes import OPENING, Stroke, strokes
from .vscode import VSCode

# VS Code has races of its own, as between fast typing and its link completion. A fault of ours repeats.
RETRIES = 2
AGREEMENT_PATIENCE_S = 4

_folder_numbers = count()


@pytest.fixture(scope="module")
def bare_vscode(browser, tmp_path_factory):
    with closing(VSCode(tmp_path_factory.mktemp("bare"))) as editor:
        editor.start(browser, foreword=False)
        yield editor


@pytest.fixture
def editors(vscode, bare_vscode):
    yield vscode, bare_vscode
    bare_vscode.reset()


def view(editor: VSCode) -> dict[str, object]:
    return {
        "text": editor.whole_text(),
        "cursor": editor.cursor(),
        "menu": editor.menu(),
        "highlighted": editor.highlighted_row(),
        "finding": editor.is_finding(),
    }


def make(stroke: Stroke, ours: VSCode, bare: VSCode) -> None:
    if stroke.key:
        for editor in (ours, bare):
            editor.press(stroke.key)
        return
    # At a machine's speed it is luck where VS Code's own menu opens, so the last word starts slowly.
    for part in filter(None, re.fullmatch(r"(.*?)([\w’]?)([\w’]*)", stroke.text).groups()):
        for editor in (ours, bare):
            editor.type(part)
        ours.settle()


def play_side_by_side(ours: VSCode, bare: VSCode, name: str, opening: str, script: list[Stroke]) -> int:
    """Compare the two in every pause, and count the pauses with grey text."""
    path = f"{next(_folder_numbers)}/{name}"
    for editor in (ours, bare):
        editor.close_files()
        editor.open(path, opening)
    greys = 0
    for stroke in script:
        if stroke.key == "Tab":
            ours.settle()
            if ours.ghost():  # then it is Foreword's own key
                continue
        make(stroke, ours, bare)
        if stroke.key and stroke.pause:
            ours.settle()
        if stroke.text or stroke.pause:
            with suppress(AssertionError):
                eventually(lambda: view(ours) == view(bare), patience=AGREEMENT_PATIENCE_S)
            assert view(ours) == view(bare), f"after {stroke}"
            greys += bool(ours.ghost())
    return greys


def assert_same(editors, name: str, script: list[Stroke], opening: str = OPENING) -> int:
    for _ in range(RETRIES):
        with suppress(AssertionError):
            return play_side_by_side(*editors, name, opening, script)
    return play_side_by_side(*editors, name, opening, script)


@pytest.mark.parametrize(("name", "seed"), [("notes.md", 4), ("notes.txt", 1)])
def test_any_other_keys_leave_the_same_text_cursor_and_widgets(editors, name, seed):
    assert assert_same(editors, name, strokes(seed, passages=7)) > 0


def test_switched_off_it_leaves_no_trace_even_of_its_own_keys(editors):
    ours, _ = editors
    ours.set("show", "both")
    ours.set("enabled", False)
    eventually(ours.servers, [])
    keys = ["Control+Space", "ArrowDown", "Enter", "Control+ArrowRight", "Tab"]
    script = [Stroke(text="The zeppelin h"), *(Stroke(key=key, pause=True) for key in keys)]
    assert assert_same(editors, "notes.md", script) == 0


def test_grey_text_does_not_move_the_highlight_in_the_editors_own_menu(editors):
    script = [Stroke(text="The zeppelin "), Stroke(text="h"), Stroke(key="Enter", pause=True)]
    assert assert_same(editors, "notes.txt", script, OPENING + "I had a habit.\n\n") > 0


def test_escape_and_word_motions_do_their_usual_work_beside_grey_text(editors):
    script = [
        Stroke(key="Control+f", pause=True),
        Stroke(key="Control+1", pause=True),
        Stroke(text="The zeppelin "),
        Stroke(key="Escape", pause=True),
        Stroke(text=" (and more)"),
        Stroke(key="Home"),
        Stroke(text="The zeppelin "),
        Stroke(key="Control+ArrowRight", pause=True),
    ]
    assert assert_same(editors, "notes.md", script) > 0


def test_grey_text_that_wraps_a_line_does_not_divert_the_cursor(editors):
    script = [Stroke(key="Control+Home")]
    for key in ("ArrowDown", "End"):
        script += [Stroke(text="The zeppelin "), Stroke(key=key, pause=True), Stroke(key="Control+Home")]
    assert (
        assert_same(editors, "notes.md", script, OPENING.removeprefix("# Notes\n\n").replace("Let", " Let"))
        > 0
    )
