"""What is particular to VS Code: untitled files, trust, other extensions and installation."""

import json

from .editor import INSTALL_PATIENCE_S, PROGRAMS, eventually


def test_it_works_in_an_untitled_file(vscode):
    vscode.run("New Untitled Text File")
    vscode.page.locator(".monaco-editor.focused[data-uri^=untitled]").wait_for()
    vscode.wait_until_suggesting()


def test_the_status_bar_follows_the_switch(vscode):
    eventually(lambda: "is suggesting" in vscode.status())
    vscode.command("toggle buffer")
    eventually(lambda: "switched off" in vscode.status())


def test_the_full_list_can_be_asked_for_and_a_row_chosen(vscode):
    vscode.open("asked.md", "Yesterday I saw a ")
    vscode.press("Control+Space")
    eventually(lambda: len(vscode.menu()) > 2)
    third = vscode.menu()[2]
    for key in ("ArrowDown", "ArrowDown", "Tab"):
        vscode.press(key)
    eventually(lambda: vscode.line().startswith("Yesterday I saw a " + third))


def test_another_extensions_menu_and_ghost_text_keep_working(vscode):
    vscode.type_until("See [[l", lambda: "linked-note" in vscode.menu())
    vscode.press("End")
    vscode.type_until("\n\n==", lambda: vscode.ghost() == "next door")
    vscode.press("Tab")
    eventually(vscode.line, "==next door")


def test_a_wrong_path_gives_one_message_with_the_cure(vscode):
    vscode.set("path", "/no/such/foreword")
    eventually(vscode.messages)
    vscode.open("second.md")
    [message] = vscode.messages()
    assert "/no/such/foreword" in message
    assert "foreword.path" in message


def test_an_untrusted_workspace_chooses_neither_the_program_nor_the_folders(browser, new_vscode):
    vscode = new_vscode(programs=(), settings={"foreword.path": str(PROGRAMS["foreword"])})
    (vscode.home / "private").mkdir()
    (vscode.home / "private/diary.md").write_text("We met in Zyxwold.\n\n" * 3)
    (vscode.workspace / "public.md").write_text("We met in Zyxabel.\n\n" * 3)
    (vscode.workspace / ".vscode").mkdir()
    chosen = {"foreword.path": "/no/such/foreword", "foreword.notes": [str(vscode.home / "private")]}
    (vscode.workspace / ".vscode/settings.json").write_text(json.dumps(chosen))

    vscode.start(browser, trusted=False)
    vscode.page.get_by_text("Restricted Mode").first.wait_for()
    vscode.open("draft.md")
    vscode.type_until("We met in Zyx", lambda: "Zyxabel" in vscode.menu())
    assert "Zyxwold" not in vscode.suggestions()


def test_the_vsix_is_all_that_a_writer_with_python_needs(browser, new_vscode):
    vscode = new_vscode(programs=("python3",))
    vscode.start(browser)
    vscode.open("draft.md")

    def install(start):
        start()
        eventually(lambda: any("Installing" in message for message in vscode.messages()))
        eventually(lambda: "is suggesting" in vscode.status(), patience=INSTALL_PATIENCE_S)
        vscode.page.locator(".view-lines").click()
        vscode.wait_until_suggesting()
        [configuration] = vscode.home.glob("vscode/User/globalStorage/*/server/pyvenv.cfg")
        return "uv" if "uv = " in configuration.read_text() else "pip"

    assert install(vscode.page.get_by_role("button", name="Install", exact=True).click) == "pip"
    (vscode.home / "bin/uv").symlink_to(PROGRAMS["uv"])
    assert install(lambda: vscode.run("Foreword: Install Server")) == "uv"

    vscode.set("neural", True)
    eventually(lambda: any("download the language model" in message for message in vscode.messages()))
