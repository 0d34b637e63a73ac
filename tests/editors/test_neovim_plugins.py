"""Beside the real blink.cmp and nvim-cmp, installed by the real lazy.nvim.

NVIM_PLUGINS names a folder with clones of lazy.nvim, blink.cmp, nvim-cmp and cmp-nvim-lsp.
"""

import os
from contextlib import ExitStack, closing

import pytest

from .editor import ROOT, eventually
from .keystrokes import OPENING, Stroke, play, strokes
from .neovim import BUILDS, STRONG, Neovim

PLUGINS = os.environ.get("NVIM_PLUGINS")
pytestmark = pytest.mark.skipif(not PLUGINS, reason="NVIM_PLUGINS does not name a folder with the plugins")

# Both let Enter accept the first row, and load as Insert mode begins.
SPECS = {
    "blink": """{ dir = plugins .. "/blink.cmp", event = "InsertEnter", opts = {
      keymap = { preset = "enter", ["<Esc>"] = { "hide", "fallback" } },
      fuzzy = { implementation = "lua", sorts = { "score", "sort_text", "label" } }, -- no ties left to chance
      sources = { default = { "lsp", "buffer" } },
      completion = { ghost_text = { enabled = GHOST_TEXT } },
    } }""",
    "cmp": """{ dir = plugins .. "/nvim-cmp", event = "InsertEnter",
      dependencies = { { dir = plugins .. "/cmp-nvim-lsp" } },
      config = function()
        local cmp = require("cmp")
        cmp.setup({
          sources = { { name = "nvim_lsp" } },
          experimental = { ghost_text = GHOST_TEXT },
          mapping = cmp.mapping.preset.insert({
            ["<C-Space>"] = cmp.mapping.complete(),
            ["<CR>"] = cmp.mapping.confirm({ select = true }),
          }),
        })
      end }""",
}
ROWS = {
    "blink": "local blink = require('blink.cmp') return blink.is_menu_visible() and "
    "vim.tbl_map(function(item) return item.label end, blink.get_items()) or {}",
    "cmp": "local cmp = require('cmp') return cmp.visible() and "
    "vim.tbl_map(function(entry) return entry.completion_item.label end, cmp.get_entries()) or {}",
}
GHOST_TEXTS = """
local marks = vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true, type = "virt_text" })
return vim.tbl_map(function(mark) return mark[4].virt_text[1][1] end, marks)
"""
SERVERS_ROWS = """
local client = vim.lsp.get_clients({ name = "foreword" })[1]
local params, rows = vim.lsp.util.make_position_params(0, client.offset_encoding)
getmetatable(client.rpc).__index.request("textDocument/completion", params, function(_, list)
  rows = vim.tbl_map(function(item) return item.label end, list.items)
end)
vim.wait(60000, function() return rows ~= nil end, 1)
return rows
"""
DEPENDS = "It depends on the weather.\n\n" * 6


class NeovimWithPlugin(Neovim):
    def __init__(self, home, plugin, build, show="ghost", ghost_text=False, foreword=True):
        self.plugin = plugin
        specs = [SPECS[plugin], *([f'{{ dir = "{ROOT}" }}'] if foreword else [])]
        load = f"""
        local plugins, GHOST_TEXT = "{PLUGINS}", {str(ghost_text).lower()}
        vim.g.foreword, vim.o.loadplugins = {{ show = "{show}" }}, true
        vim.opt.runtimepath:prepend(plugins .. "/lazy.nvim")
        require("lazy").setup({{ {", ".join(specs)} }}, {{ rocks = {{ enabled = false }} }})"""
        home.mkdir()
        super().__init__(home, build=build, load=load)

    def menu(self):
        return self.nvim.exec_lua(ROWS[self.plugin])

    def shows_the_full_menu(self):
        return self.menu() == self.nvim.exec_lua(SERVERS_ROWS) != []

    def settle(self):
        """The plugins put each step off until Neovim is idle, and blink.cmp sets a timer of 10 ms."""
        for _ in range(3):
            super().settle()
            self.nvim.exec_lua("vim.wait(6)")
            self.menu()


@pytest.fixture(params=[(plugin, build) for plugin in SPECS for build in BUILDS], ids="-".join)
def beside(request, tmp_path):
    with ExitStack() as editors:

        def start(text="", **options):
            home = tmp_path.with_name(f"{tmp_path.name}-{options.get('foreword', 'with')}")
            neovim = editors.enter_context(closing(NeovimWithPlugin(home, *request.param, **options)))
            neovim.open("draft.md", text)
            eventually(lambda: options.get("foreword") is False or neovim.is_served())
            return neovim

        yield start


def ask(neovim):
    neovim.press("Control+Space")
    eventually(neovim.shows_the_full_menu)


def test_other_keys_leave_the_same_text_cursor_and_menus(beside):
    neovim, bare = beside(OPENING), beside(OPENING, foreword=False)
    neovim.wait_until_suggesting()
    script = [Stroke(stroke.text, stroke.key, pause=True) for stroke in strokes(4)]
    with_foreword = play(neovim, script, neovim.state)
    assert play(bare, [stroke for stroke, _ in with_foreword], bare.state) == with_foreword


def test_the_asked_menu_keeps_our_order_and_lasts_for_one_word(beside):
    neovim = beside("There was a little lamp and a lonely lark.\n\n")
    neovim.type("I saw a l")
    neovim.settle()
    ask(neovim)
    neovim.type("o")
    eventually(neovim.shows_the_full_menu)
    neovim.type("t of p")
    neovim.settle()
    assert "people" not in neovim.menu()


@pytest.mark.parametrize("show", ["ghost", "both"])
def test_a_chosen_row_beats_the_ghost_text_and_one_undo_takes_it_back(beside, show):
    neovim = beside(DEPENDS, show=show)
    neovim.type_until("It dep", lambda: neovim.ghost().startswith("ends on") or "depends" in neovim.menu())
    ask(neovim)
    while neovim.line() != "It depends":
        line = neovim.line()
        neovim.keys("<C-n>")
        eventually(lambda line=line: neovim.line() != line)
    neovim.settle()
    assert neovim.ghost() == ""
    neovim.press("Tab")
    eventually(neovim.menu, [])
    neovim.settle()
    assert neovim.line() == "It depends"
    neovim.keys("<C-o>u")
    assert neovim.line() == "It dep"


def test_enter_never_takes_a_row_that_came_unasked(beside):
    neovim = beside(show="both")
    neovim.type("I will send it to you\n")
    neovim.type_until(STRONG, lambda: 0 < len(neovim.menu()) <= 3)
    neovim.type("\n|")
    eventually(neovim.text, f"I will send it to you\n{STRONG}\n|")


def test_escape_clears_the_menu_and_the_ghost_text(beside):
    neovim = beside(show="both")
    neovim.type_until(STRONG, lambda: neovim.menu() and neovim.ghost())
    neovim.press("Escape")
    eventually(neovim.suggestions, [])
    assert neovim.text() == STRONG


def test_only_one_ghost_text_shows(beside):
    neovim = beside(show="both", ghost_text=True)
    neovim.nvim.ui_attach(80, 20)
    neovim.type_until(STRONG, neovim.menu)
    eventually(lambda: neovim.nvim.exec_lua(GHOST_TEXTS), ["tions"])
    eventually(neovim.ghost, "")
    neovim.press("Tab")
    eventually(neovim.line, STRONG + "tions")
