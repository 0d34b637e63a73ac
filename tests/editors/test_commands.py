"""The commands that every editor has."""

from .editor import PROBE, eventually


def stop_suggesting(editor):
    editor.type_until(PROBE, lambda: not editor.ghost())
    editor.erase(PROBE)


def test_it_can_be_switched_off_in_one_file(editor):
    editor.command("toggle buffer")
    stop_suggesting(editor)
    editor.command("toggle buffer")
    editor.wait_until_suggesting()
    editor.command("toggle buffer")
    editor.open("another.md")
    editor.wait_until_suggesting()


def test_switching_it_off_everywhere_ends_the_server(editor):
    editor.command("toggle")
    eventually(editor.servers, [])
    editor.open("opened-while-off.md")
    stop_suggesting(editor)
    editor.command("toggle")
    editor.wait_until_suggesting()


def test_a_restart_replaces_the_server(editor):
    [old] = editor.servers()
    editor.command("restart")
    eventually(lambda: len(servers := editor.servers()) == 1 and servers != [old])
    editor.wait_until_suggesting()


def test_the_word_at_the_cursor_can_be_added(editor):
    editor.type("Ask d’Ørsted-Quux")
    editor.command("add")
    eventually(lambda: "d’Ørsted-Quux" in editor.word_file("added").replace("'", "’"))
    editor.command("words")
    eventually(lambda: any("Ørsted-Quux" in row and "added" in row for row in editor.listed()))


def test_a_blocked_word_is_not_suggested_until_it_is_removed(editor):
    editor.command("block", "forward")
    editor.type_until("I am looking forw", lambda: (menu := editor.full_menu()) and "forward" not in menu)
    editor.command("remove", "forward")
    editor.type_until("a", lambda: "forward" in editor.full_menu())


def test_an_added_phrase_completes(editor):
    editor.command("add", "Yours in haste from Quennerby")
    editor.type_until("Yours in h", lambda: editor.ghost() == "aste from Quennerby")
    editor.press("Tab")
    eventually(editor.line, "Yours in haste from Quennerby")
