"""What is particular to Neovim: its options, mappings, other plugins and installation."""

import shutil
import subprocess
from pathlib import Path

import pytest

from .editor import INSTALL_PATIENCE_S, ROOT, eventually

NEIGHBOUR = (Path(__file__).parent / "neighbour.lua").read_text()


def start_writing(neovim):
    neovim.open("draft.md")
    neovim.wait_until_suggesting()
    return neovim


def show_much(neovim):
    neovim.type("Thank you very ")
    eventually(lambda: neovim.ghost().startswith("much"))


def test_only_the_buffers_options_change_and_only_while_it_is_on(neovim):
    assert "noselect" not in neovim.nvim.eval("&g:completeopt")
    neovim.command("off buffer")
    assert neovim.nvim.eval("&l:completeopt") == ""


def test_the_writers_own_tab_mapping_works_whenever_nothing_is_offered(neovim):
    neovim.nvim.command("inoremap <buffer> <Tab> [tab]")
    show_much(neovim)
    neovim.keys("42<Tab>")
    neovim.keys("<Esc>")
    assert neovim.text() == "Thank you very 42[tab]"
    assert neovim.nvim.call("maparg", "<Tab>", "i") == "[tab]"


def test_mapping_a_plug_frees_the_default_key(neovim):
    neovim.nvim.command("imap <C-l> <Plug>(foreword-accept-word)")
    neovim.nvim.command("imap <C-j> <Plug>(foreword-accept)")
    show_much(neovim)
    neovim.keys("<C-l>")
    assert neovim.text() == "Thank you very much"
    neovim.erase(neovim.text())
    show_much(neovim)
    neovim.keys("<Tab>")
    assert neovim.text() == "Thank you very  "  # Markdown has 'expandtab'.


def test_the_full_list_can_be_asked_for_and_dismissed(neovim):
    neovim.type("Yesterday I saw a ")
    neovim.keys("<Plug>(foreword-suggest)")
    eventually(lambda: len(neovim.menu()) > 2)
    second = neovim.menu()[1]
    neovim.keys("<C-n><C-n><Tab>")
    assert neovim.text() == "Yesterday I saw a " + second
    neovim.type("\n\n")
    show_much(neovim)
    neovim.keys("<Plug>(foreword-dismiss)")
    assert neovim.suggestions() == []


def test_an_accepted_word_is_part_of_the_insertion_for_repeat_and_undo(neovim):
    neovim.keys("<Esc>A")
    show_much(neovim)
    neovim.keys("<C-Right>!<Esc>.")
    assert neovim.text() == "Thank you very much!" * 2
    neovim.keys("uu")
    assert neovim.text() == ""


def test_wrapping_and_abbreviations_work_as_without_foreword(neovim):
    def write(name):
        neovim.open(name)
        neovim.nvim.command("setlocal textwidth=24 | iabbrev teh the")
        for key in "We are looking forward to teh international conference about interesting developments\n":
            neovim.type(key)
            neovim.settle()
        return neovim.text()

    with_foreword = write("with.md")
    neovim.command("off")
    assert write("without.md") == with_foreword


@pytest.mark.parametrize("key", ["<Esc>", "<C-c>"])
def test_leaving_insert_mode_clears_the_ghost_text(neovim, key):
    show_much(neovim)
    neovim.keys(key)
    eventually(neovim.ghost, "")
    assert neovim.text() == "Thank you very "


@pytest.mark.parametrize("plugin", ["blink.cmp", "cmp"])
def test_the_menu_is_left_to_a_completion_plugin(neovim, plugin):
    neovim.nvim.exec_lua("package.loaded[...] = {}", plugin)
    neovim.type("Thank you very m")
    eventually(lambda: neovim.ghost().startswith("uch"))
    neovim.settle()
    assert neovim.menu() == []


def test_another_servers_menu_and_ghost_text_keep_working(new_neovim):
    neovim = start_writing(new_neovim(init=NEIGHBOUR + "vim.lsp.inline_completion.enable()"))
    neovim.type("Thank you very ")
    eventually(lambda: neovim.ghost("nvim.lsp.inline_completion"), "next door")
    assert neovim.ghost() == ""
    neovim.type("[")
    eventually(neovim.menu, ["linked-note"])


def test_the_files_of_a_workspace_share_a_server_that_has_read_them_all(new_neovim):
    neovim = new_neovim()
    (neovim.workspace / "chapters").mkdir()
    (neovim.workspace / "unopened.md").write_text("We met in Zyxwold.\n\n" * 3)
    start_writing(neovim).open("chapters/one.md")
    neovim.type_until("We met in Zyx", lambda: "Zyxwold" in neovim.menu())
    assert len(neovim.servers()) == 1


def test_it_can_be_switched_off_while_the_server_is_starting(new_neovim):
    neovim = new_neovim()
    neovim.open("draft.md")
    eventually(neovim.servers)
    neovim.command("off")
    eventually(neovim.servers, [])


def test_settings_come_from_a_global_table(new_neovim):
    neovim = new_neovim(init="vim.g.foreword = { show = 'ghost' }")
    neovim.open("draft.md")
    neovim.type_until("Thank you very m", lambda: neovim.ghost() and not neovim.menu())


def test_the_health_check_reports_on_the_server(neovim):
    neovim.nvim.command("stopinsert | silent checkhealth foreword")
    eventually(lambda: "Running for" in neovim.text())
    assert "ERROR" not in neovim.text()


def test_help_opens_and_its_tags_are_current(new_neovim, tmp_path):
    neovim = new_neovim()
    neovim.nvim.command("help foreword")
    assert neovim.text().startswith("*foreword.txt*")
    copy = shutil.copytree(ROOT / "editors/nvim/doc", tmp_path / "doc")
    neovim.nvim.command(f"helptags {copy}")
    assert (copy / "tags").read_text() == (ROOT / "editors/nvim/doc/tags").read_text()


def test_one_line_of_vim_pack_installs_the_plugin(new_neovim, tmp_path):
    source = tmp_path / "source/foreword"
    for folder in ("plugin", "editors/nvim"):
        shutil.copytree(ROOT / folder, source / folder)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for command in (["init"], ["add", "."], ["commit", "--message=Start"]):
        subprocess.run([*git, *command], cwd=source, check=True, capture_output=True)
    neovim = new_neovim(
        init=f"""
        vim.opt.runtimepath:remove("{ROOT}")
        vim.opt.packpath:prepend(vim.fn.stdpath("data") .. "/site") -- which --clean leaves out
        vim.pack.add({{ "{source.as_uri()}" }}, {{ confirm = false }})"""
    )
    start_writing(neovim).nvim.command("help :Foreword")
    assert neovim.nvim.current.buffer.name.startswith(str(tmp_path))


@pytest.mark.parametrize("installer", ["python3", "uv"])
def test_a_missing_server_gives_one_message_whose_cure_works(new_neovim, installer):
    neovim = new_neovim(programs=tuple({"python3", installer}))
    neovim.open("first.md")
    neovim.open("second.md")
    assert neovim.messages() == ["Foreword: the server is not installed. Run :Foreword install"]
    neovim.command("install")
    eventually(lambda: neovim.messages()[2:], patience=INSTALL_PATIENCE_S)
    assert neovim.messages()[2] == "Foreword: the server is installed."
    neovim.wait_until_suggesting()
