"""Which buffers get a server, what it knows of them, and what the writer is told."""

from random import Random

import pytest

from .editor import eventually
from .neovim import BUILDS, STRONG

EDITS = [
    "dd",
    "ggdG",
    "u",
    "<C-r>",
    "J",
    "yyp",
    "Oone",
    "otwo<CR>three",
    "Aé<CR>",
    "Vj>",
    "G",
    "gg",
    "j",
    "dip",
]
EDITS += [":%s/e/\\r/e<CR>", ":sort<CR>", ":write<CR>:checktime<CR>"]
# Applies what the server is sent to a copy of the text, and passes it on.
MIRROR = """
local start = vim.lsp.rpc.start
function vim.lsp.rpc.start(...)
  local rpc = start(...)
  local notify = rpc.notify
  function rpc.notify(method, params)
    if method == "textDocument/didOpen" then
      COPY = vim.split(params.textDocument.text, "\\n")
    elseif method == "textDocument/didChange" then
      local change = params.contentChanges[1]
      local head = vim.list_slice(COPY, 1, change.range.start.line)
      local tail = table.concat(COPY, "\\n", change.range["end"].line + 1)
      COPY = vim.list_extend(head, vim.split(change.text .. tail, "\\n"))
    end
    return notify(method, params)
  end
  return rpc
end
"""


def new_unnamed(neovim, text):
    neovim.keys("<Esc>")
    neovim.nvim.command("enew | set filetype=markdown")
    neovim.nvim.current.buffer[:] = text.split("\n")
    eventually(neovim.is_served)
    return neovim.nvim.current.buffer.number


def finishes(neovim, buffer, word):
    neovim.keys("<Esc>")
    neovim.nvim.command(f"buffer {buffer}")
    neovim.keys("Go")
    neovim.type_until("We met in Zyx", lambda: neovim.full_menu()[:1] == [word])


def status(neovim):
    neovim.command("status")
    return neovim.messages()[-1]


@pytest.mark.parametrize("modifier", ["", "noautocmd"])
def test_unnamed_buffers_are_told_apart_and_outlive_each_other(neovim, modifier):
    first = new_unnamed(neovim, "We met in Zyxwold.\n\n" * 6)
    second = new_unnamed(neovim, "```\ncode\n" * 9)
    finishes(neovim, first, "Zyxwold")
    neovim.nvim.command(f"{modifier} bwipeout! {second}")
    finishes(neovim, first, "Zyxwold")


@pytest.mark.parametrize("command", ["file", "write", "saveas"])
def test_a_buffer_that_gets_a_name_keeps_its_suggestions(neovim, command):
    buffer = new_unnamed(neovim, "We met in Zyxwold.\n\n" * 6)
    neovim.nvim.command(f"{command} {neovim.workspace / 'named.md'}")
    finishes(neovim, buffer, "Zyxwold")


def test_a_file_that_is_saved_into_another_workspace_changes_its_server(new_neovim):
    neovim = new_neovim().start_writing("letter.txt")
    [old] = neovim.servers()
    (neovim.home / "elsewhere/.git").mkdir(parents=True)
    neovim.nvim.command(f"saveas {neovim.home / 'elsewhere/moved.txt'} | set filetype=text")
    eventually(lambda: old not in neovim.servers())
    neovim.wait_until_suggesting()


@pytest.mark.parametrize("build", BUILDS)
def test_the_servers_copy_follows_any_edits(new_neovim, build):
    neovim, random = new_neovim(build=build, init=MIRROR).start_writing("draft.txt", "a\nb\n\nc\n"), Random(0)
    for _ in range(100):
        for edit in random.choices(EDITS, k=random.randint(1, 4)):
            neovim.keys(f"<Esc>{edit}<Esc>")
        status(neovim)
        assert "\n".join(neovim.nvim.exec_lua("return COPY")) == neovim.text() + "\n"
    (neovim.workspace / "draft.txt").write_text("Changed elsewhere\n")
    neovim.nvim.command("edit!")
    eventually(lambda: status(neovim) and neovim.nvim.exec_lua("return COPY"), ["Changed elsewhere", ""])


def test_the_files_of_a_workspace_share_a_server_that_has_read_them_all(new_neovim):
    neovim = new_neovim()
    (neovim.workspace / "chapters").mkdir()
    (neovim.workspace / "unopened.md").write_text("We met in Zyxwold.\n\n" * 3)
    neovim.start_writing().open("chapters/one.md")
    neovim.type_until("We met in Zyx", lambda: "Zyxwold" in neovim.full_menu())
    assert len(neovim.servers()) == 1


def test_it_can_be_switched_off_while_the_server_is_starting(new_neovim):
    neovim = new_neovim()
    neovim.open("draft.md")
    eventually(neovim.servers)
    neovim.command("off")
    eventually(neovim.servers, [])


def test_settings_come_from_a_global_table(new_neovim):
    neovim = new_neovim(init="vim.g.foreword = { show = 'menu' }")
    neovim.open("draft.md")
    neovim.type_until(STRONG, lambda: neovim.menu() and not neovim.ghost())


def test_off_everywhere_beats_a_setting_for_a_file_type_but_not_the_command_for_a_buffer(new_neovim):
    neovim = new_neovim(init="vim.cmd('autocmd FileType markdown let b:foreword_enabled = 1')")
    neovim.command("off")
    neovim.open("draft.md")
    assert "switched off everywhere" in status(neovim)
    assert neovim.servers() == []
    neovim.command("on buffer")
    neovim.wait_until_suggesting()


def test_it_can_be_off_for_one_file_type(new_neovim):
    neovim = new_neovim(init="vim.cmd('autocmd FileType text let b:foreword_enabled = 0')")
    neovim.open("letter.txt")
    neovim.command("on")
    assert "b:foreword_enabled is false" in neovim.messages()[-1]
    assert "b:foreword_enabled is false" in status(neovim)
    assert neovim.servers() == []


@pytest.mark.parametrize(("name", "reason"), [("a.unheard-of", "no file type"), ("a.csv", "another type")])
def test_switching_it_on_in_another_kind_of_file_says_why_nothing_will_show(new_neovim, name, reason):
    neovim = new_neovim()
    neovim.open(name)
    neovim.command("on buffer")
    eventually(lambda: reason in neovim.messages()[-1])


def test_commands_work_while_it_is_off_and_leave_nothing_running(new_neovim):
    neovim = new_neovim(init="vim.g.foreword = { enabled = false }")
    neovim.open("draft.md")
    neovim.command("add", "Zyxwold")
    assert "Zyxwold" in neovim.word_file("added")
    neovim.command("remove", "unlisted")
    assert "on neither word list" in neovim.messages()[-1]
    neovim.command("restart")
    neovim.command("words")
    assert "Zyxwold" in neovim.listed()[0]
    assert neovim.process.children() == []


def test_the_health_check_says_what_is_in_use_and_why_nothing_shows(neovim):
    def health():
        neovim.keys("<Esc>")
        neovim.nvim.command("silent checkhealth foreword")
        return neovim.text()

    neovim.type("Dear ")
    report = health()
    assert all(part in report for part in ("Suggesting", "Packs", "Words learned", "Running for"))
    assert "ERROR" not in report
    neovim.open("fence.md", "```js\nconst ")
    eventually(neovim.is_served)
    assert "Nothing shows here" in health()
    neovim.open("script.py")
    assert "`comments`" in health()
