"""Prose outside Markdown, in every editor: other formats, and the comments of code."""

from itertools import count

import pytest

from .editor import PROBE, eventually

# In each, a line that only that format's reader takes for markup.
MARKUP = {
    "tex": "\\cite{",
    "typ": "#let a = (",
    "rst": ":func:`",
    "org": "#+begin_src sh\n",
    "adoc": "----\n",
    "qmd": "`",
    "Rmd": "`",
    "mdx": "`",
}
ONLY_MARKDOWN = """
vim.lsp.config("foreword", { filetypes = { "markdown" } })
vim.filetype.add({ extension = { md = "markdown.notes" } })
"""
_file_numbers = count()


def open_new(editor, suffix, text=""):
    editor.open(f"file-{next(_file_numbers)}.{suffix}", text)


def suggests(editor):
    return any("estions" in word for word in editor.suggestions())


def test_each_format_is_served_by_its_own_reader(editor):
    for suffix, markup in MARKUP.items():
        open_new(editor, suffix)
        editor.wait_until_suggesting()
        open_new(editor, suffix, markup)
        editor.type(PROBE)
        editor.settle()
        assert not editor.ghost(), suffix


def test_the_setting_serves_comments_and_leaves_code_alone(editor):
    open_new(editor, "py", "def countQuills():\n    pass\n\n\n")
    editor.set("comments", True)
    editor.type_until(f"# {PROBE}", editor.ghost)
    editor.press("Tab")
    eventually(lambda: editor.line().startswith(f"# {PROBE}estions"))
    editor.type_until(" about countQ", lambda: "countQuills" in editor.full_menu())
    open_new(editor, "py")
    editor.type(f"a = '{PROBE}")
    assert not suggests(editor)
    open_new(editor, "py")
    editor.type_until(f"# {PROBE}", editor.ghost)
    editor.set("comments", False)
    editor.type_until("e", lambda: not suggests(editor))


def test_the_switch_serves_one_file_s_comments_also_after_a_restart(editor):
    open_new(editor, "c")
    editor.command("on buffer")
    editor.type_until(f"// {PROBE}", editor.ghost)
    editor.command("restart")
    editor.type_until("e", editor.ghost)
    open_new(editor, "c")
    editor.type(f"// {PROBE}")
    assert not suggests(editor)


@pytest.mark.parametrize("comments", [False, True])
def test_in_neovim_code_starts_a_server_only_for_the_setting(new_neovim, comments):
    neovim = new_neovim(init=f"vim.g.foreword = {{ comments = {str(comments).lower()} }}")
    for _ in range(2):  # a file that is read again is attached again
        neovim.open("script.py")
        neovim.type_until(f"# {PROBE}", lambda: suggests(neovim) == comments)
        assert len(neovim.servers()) == comments
        neovim.keys("<Esc>:edit!<CR>")


def test_in_neovim_a_joined_file_type_is_served_and_a_shortened_list_holds(new_neovim):
    neovim = new_neovim(init=ONLY_MARKDOWN)
    neovim.set("comments", True)
    neovim.open("paper.tex")
    neovim.type(PROBE)
    assert neovim.servers() == []
    neovim.open("notes.md")
    neovim.wait_until_suggesting()


def test_in_vscode_code_starts_no_server_until_it_is_wanted(browser, new_vscode):
    vscode = new_vscode()
    vscode.start(browser)
    vscode.open("script.py")
    eventually(lambda: "foreword.comments" in vscode.status())
    assert vscode.servers() == []
    vscode.order("set", "comments", True, "python")
    vscode.type_until(f"# {PROBE}", vscode.ghost)
