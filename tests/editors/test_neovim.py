"""What is particular to writing in Neovim: its keys, its menu and its undo."""

from pathlib import Path

import pytest

from .editor import eventually
from .neovim import STRONG

NEIGHBOUR = (Path(__file__).parent / "neighbour.lua").read_text()
NAMES = "We saw the zyxwold.\n\n" * 8 + "A zyxabel came by. One zyxabel left.\n\n" * 2 + "It was"


def show_ghost(neovim):
    neovim.type(STRONG)
    eventually(lambda: neovim.ghost().startswith("tions"))


def ask_for_names(neovim):
    neovim.open("names.md", NAMES)
    neovim.type_until(" zyx", lambda: neovim.full_menu()[:1] == ["zyxwold"])
    return neovim.ask()


def test_the_writers_own_tab_mapping_works_whenever_nothing_is_offered(neovim):
    neovim.nvim.command("inoremap <buffer> <Tab> [tab]")
    show_ghost(neovim)
    neovim.keys("42<Tab>")
    neovim.keys("<Esc>")
    assert neovim.text() == STRONG + "42[tab]"
    assert neovim.nvim.call("maparg", "<Tab>", "i") == "[tab]"


def test_a_mapping_made_while_ghost_text_shows_is_kept(neovim):
    show_ghost(neovim)
    neovim.nvim.command("inoremap <buffer> <Tab> [tab]")
    neovim.keys("<Esc>")
    assert neovim.nvim.call("maparg", "<Tab>", "i") == "[tab]"


def test_mapping_a_plug_frees_the_default_key(neovim):
    neovim.nvim.command("imap <C-l> <Plug>(foreword-accept-word)")
    neovim.nvim.command("imap <C-j> <Plug>(foreword-accept)")
    show_ghost(neovim)
    neovim.keys("<C-l>")
    assert neovim.text() == STRONG + "tions"
    neovim.erase(neovim.text())
    show_ghost(neovim)
    neovim.keys("<Tab>")
    assert neovim.text() == STRONG + "    "  # Markdown has 'expandtab'.


def test_ctrl_space_opens_the_menu_only_where_it_is_free(neovim):
    assert len(neovim.full_menu()) > 3
    neovim.nvim.command("inoremap <C-Space> [space]")
    assert neovim.ask() == []
    assert neovim.text() == "[space]"


def test_asking_replaces_another_menu(neovim):
    neovim.open("names.md", NAMES)
    neovim.keys(" zyx<C-n><C-p>")
    assert neovim.menu()
    eventually(lambda: neovim.ask() and neovim.nvim.eval("&l:completeopt"))
    assert neovim.line() == "It was zyx"


def test_the_asked_menu_lasts_for_one_word(neovim):
    neovim.type("Yesterday I ")
    for keys in ("<C-Space>", "c", "o", "x", "<BS>", "u", "l", "d", "n"):
        neovim.keys(keys)
        neovim.settle()
    neovim.keys("<BS>")
    eventually(lambda: "couldn't" in neovim.menu())
    neovim.type("n'")
    eventually(lambda: "couldn't" in neovim.menu())
    neovim.type("t s")
    neovim.settle()
    assert neovim.menu() == []
    assert neovim.nvim.eval("&l:completeopt") == ""


@pytest.mark.parametrize("key", ["<C-e>", "<Plug>(foreword-dismiss)", "<Left><Right>", "<Esc>a"])
def test_a_menu_that_was_left_stays_closed(neovim, key):
    ask_for_names(neovim)
    neovim.keys(key)
    neovim.type("w")
    neovim.settle()
    assert (neovim.line(), neovim.menu()) == ("It was zyxw", [])


@pytest.mark.parametrize(
    "keys", ["<C-n><C-n><Tab>", "<Down><Down><Tab>", "<C-n><C-n><C-y>", "<Down><Down><CR>"]
)
def test_a_chosen_row_goes_in_and_one_undo_takes_it_back(neovim, keys):
    second = ask_for_names(neovim)[1]
    for key in keys.replace("><", "> <").split():
        neovim.keys(key)
    assert neovim.line() == "It was " + second
    neovim.keys("<Esc>u")
    assert neovim.line() == "It was zyx"


def test_tab_on_an_outdated_menu_takes_a_row_that_fits_and_one_undo_takes_it_back(neovim):
    ask_for_names(neovim)
    with neovim.server_paused():
        neovim.keys("a<Tab>")
    assert neovim.line().startswith("It was zyxabel")
    neovim.keys("<Esc>u")
    assert neovim.line() == "It was zyxa"


def test_a_chosen_row_beats_the_ghost_text(neovim):
    neovim.set("show", "both")
    neovim.open("both.md", NAMES)
    neovim.type_until(" the zyx", lambda: neovim.ghost() and neovim.menu())
    last = neovim.menu()[-1]
    neovim.keys("<C-p>")
    eventually(neovim.ghost, "")
    neovim.keys("<Tab>")
    assert neovim.line() == "It was the " + last


def test_accepted_ghost_text_is_a_step_of_its_own_for_undo_but_not_for_repeat(neovim):
    neovim.keys("<Esc>A")
    show_ghost(neovim)
    neovim.keys("<C-Right>?<Esc>.")
    assert neovim.text() == (STRONG + "tions?") * 2
    neovim.keys("uu")
    assert neovim.text() == STRONG + "tions"
    neovim.keys("u")
    assert neovim.text() == STRONG


@pytest.mark.parametrize("key", ["<Esc>", "<C-c>"])
def test_leaving_insert_mode_clears_the_ghost_text_and_the_menu(neovim, key):
    neovim.set("show", "both")
    neovim.type_until(STRONG, lambda: neovim.ghost() and neovim.menu())
    neovim.keys(key)
    eventually(neovim.suggestions, [])
    assert (neovim.text(), neovim.nvim.eval("&l:completeopt")) == (STRONG, "")


def test_another_servers_menu_and_ghost_text_keep_working(new_neovim):
    neovim = new_neovim(init=NEIGHBOUR).start_writing()
    neovim.nvim.exec_lua("vim.lsp.inline_completion.enable()")
    neovim.type(STRONG)
    eventually(lambda: (neovim.ghost("nvim.lsp.inline_completion"), neovim.ghost()), ("next door", ""))
    neovim.type(" [")
    eventually(neovim.menu, ["linked-note"])


def test_neovims_own_completion_at_every_key_opens_no_menu(new_neovim):
    init = """vim.api.nvim_create_autocmd("LspAttach", { callback = function(event)
      vim.lsp.completion.enable(true, event.data.client_id, event.buf, { autotrigger = true })
      vim.api.nvim_create_autocmd("TextChangedI", { callback = function() vim.lsp.completion.get() end })
    end })"""
    neovim = new_neovim(init=init)
    neovim.open("draft.md")
    neovim.type_until(STRONG, neovim.ghost)
    assert neovim.menu() == []
