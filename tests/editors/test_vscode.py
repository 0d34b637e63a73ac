"""What is particular to VS Code: its kinds of text, the status item, trust and other extensions."""

import json

from .editor import PROBE, PROGRAMS, eventually


def test_it_works_in_an_untitled_file(vscode):
    vscode.run("New Untitled Text File")
    vscode.page.locator(".monaco-editor.focused[data-uri^=untitled]").wait_for()
    vscode.wait_until_suggesting()


def test_it_works_in_the_source_control_box(vscode):
    vscode.open_commit_box()
    vscode.type_until(PROBE, lambda: vscode.ghost().startswith("estions"))
    eventually(lambda: "questions" in vscode.full_menu())
    vscode.type_until("e", vscode.ghost)
    vscode.press("Control+ArrowRight")
    eventually(lambda: vscode.text().endswith("questions"))


def test_it_works_in_skills_and_prompts(vscode):
    for name in ("SKILL.md", "review.prompt.md", "style.instructions.md", "helper.agent.md"):
        vscode.open(name)
        vscode.type_until(PROBE, lambda: vscode.ghost().startswith("estions"))


def test_the_status_item_says_what_is_in_use_and_why_nothing_shows(vscode):
    eventually(lambda: "is suggesting" in vscode.status() and "Words learned" in vscode.status())
    vscode.open("fence.md", "```js\nconst a")
    eventually(lambda: "code" in vscode.status().lower())
    vscode.command("off buffer")
    eventually(lambda: "off in this file" in vscode.status())
    vscode.order("set", "enabled", False, "plaintext")
    vscode.open("status.txt")
    eventually(lambda: "off for this language" in vscode.status())
    vscode.open("status.py")
    eventually(lambda: "foreword.comments" in vscode.status())
    vscode.open("status.log")
    vscode.command("on buffer")
    eventually(lambda: any("another type" in message for message in vscode.messages()))


def test_off_everywhere_beats_a_language_and_commands_start_nothing(vscode):
    vscode.order("set", "enabled", True, "markdown")
    vscode.command("off")
    eventually(vscode.servers, [])
    eventually(lambda: "off everywhere" in vscode.status())
    vscode.command("restart")
    vscode.command("add", "Quennerby")
    eventually(lambda: "Quennerby" in vscode.word_file("added"))
    vscode.command("words")
    eventually(lambda: any("Quennerby" in row for row in vscode.listed()))
    assert vscode.servers() == []


def test_one_undo_takes_back_one_accepted_word(vscode):
    vscode.open("undo.md", "The zeppelin hangar needs new rivets.\n\n" * 6)
    vscode.type_until("The zeppelin h", lambda: vscode.ghost().startswith("angar needs new"))
    vscode.press("Control+ArrowRight")
    eventually(lambda: vscode.ghost().startswith(" needs"))
    vscode.press("Control+ArrowRight")
    eventually(vscode.line, "The zeppelin hangar needs")
    vscode.press("Control+z")
    eventually(vscode.line, "The zeppelin hangar")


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
    vscode.type_until("We met in Zyx", lambda: "Zyxabel" in vscode.full_menu())
    assert "Zyxwold" not in vscode.ask()
