"""A writer who ignores Foreword notices nothing but grey text."""

import pytest

from .editor import eventually
from .keystrokes import OPENING, play, strokes
from .neovim import BUILDS, STRONG

HABITS = """
vim.g.foreword = { eagerness = "eager" }
vim.o.textwidth, vim.o.autoindent, vim.o.completeopt = 44, true, "menu,longest"
vim.cmd([[
  iabbrev zeppelin airship
  inoremap <S-Tab> <C-d>
  inoremap <expr> <CR> pumvisible() ? "<C-y>" : "<C-]><CR>"
]])
"""
TRACES = """
local function of_foreword(entry) return (entry.group_name or ""):find("foreword") end
local options = { "omnifunc", "completeopt", "formatexpr", "tagfunc", "keywordprg" }
return {
  options = vim.tbl_map(function(name) return vim.bo[name] end, options),
  mappings = vim.tbl_map(function(mapping) return mapping.lhs end, vim.api.nvim_buf_get_keymap(0, "i")),
  autocommands = #vim.tbl_filter(of_foreword, vim.api.nvim_get_autocmds({})),
  key_listeners = vim.on_key(),
}
"""


def write(neovim, scripts, observe):
    """Each script has a file of its own, since one unclosed fence would silence all that follows."""
    played = []
    for number, script in enumerate(scripts):
        neovim.open(f"played-{number}.md", OPENING)
        eventually(lambda: not neovim.servers() or neovim.is_served())
        played.append(play(neovim, script, observe))
    return played


def strokes_of(played):
    return [[stroke for stroke, _ in script] for script in played]


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(("seeds", "init"), [(range(4), ""), (range(4, 8), HABITS)], ids=["plain", "habits"])
def test_other_keys_leave_the_same_text_cursor_and_menus(new_neovim, build, seeds, init):
    neovim, ghosts = new_neovim(build=build, init=init).start_writing(), []

    def observe():
        ghosts.append(neovim.ghost())
        return neovim.state()

    with_foreword = write(neovim, [strokes(seed, passages=7) for seed in seeds], observe)
    assert any(ghosts)
    bare = new_neovim(build=build, init=init, programs=(), load="")
    assert write(bare, strokes_of(with_foreword), bare.state) == with_foreword


@pytest.mark.parametrize("build", BUILDS)
def test_a_menu_that_opens_by_itself_takes_no_key_but_tab(new_neovim, build):
    neovim = new_neovim(build=build, init=HABITS).start_writing()
    neovim.set("show", "both")
    menus = []

    def observe():
        menus.append(neovim.menu())
        return neovim.state()[:2]

    scripts = [[each for each in strokes(seed, passages=7) if each.key != "Tab"] for seed in range(8, 12)]
    with_foreword = write(neovim, scripts, observe)
    assert 0 < max(map(len, menus)) <= 3
    bare = new_neovim(build=build, init=HABITS, programs=(), load="")
    assert write(bare, scripts, lambda: bare.state()[:2]) == with_foreword


@pytest.mark.parametrize("build", BUILDS)
def test_neovims_own_keys_work_beside_any_suggestion(new_neovim, build):
    def outcomes(neovim, keys_in_turn):
        for keys in keys_in_turn:
            neovim.nvim.current.buffer[:] = ["quietly " * 6, "", "below " * 9]
            neovim.keys("<Esc>2GA")
            neovim.type(STRONG)
            eventually(lambda: neovim.ghost() or not neovim.is_served())
            neovim.settle()
            neovim.keys(keys)
            neovim.keys("|<Esc>")
            yield keys, neovim.state()

    keys = ["<C-y>", "<C-e>", "<C-w>", "<C-u>", "<C-t>", "<C-x><C-n>", "<C-v><Tab>", "<C-o>gk", "<Esc>.a"]
    keys += ["<CR>", "<S-Tab>", "<Up>", "<Down><CR>", "<PageUp>", "<PageDown>", "<BS>"]
    bare = new_neovim(build=build, programs=(), load="")
    bare.open("bare.md")
    expected = list(outcomes(bare, keys))
    neovim = new_neovim(build=build).start_writing()
    for show in ("ghost", "both"):
        neovim.set("show", show)
        assert list(outcomes(neovim, keys)) == expected


@pytest.mark.parametrize("build", BUILDS)
def test_it_sets_no_option_and_switched_off_leaves_no_trace(new_neovim, build):
    bare = new_neovim(build=build, programs=(), load="")
    bare.open("bare.md")
    untouched = bare.nvim.exec_lua(TRACES)
    neovim = new_neovim(build=build).start_writing()
    neovim.type_until(STRONG, neovim.ghost)
    assert neovim.nvim.exec_lua(TRACES)["options"] == untouched["options"]
    assert neovim.ask()
    neovim.command("off")
    eventually(lambda: neovim.nvim.exec_lua(TRACES), untouched)
    assert (neovim.ghost(), neovim.menu(), neovim.text()) == ("", [], STRONG)


@pytest.mark.parametrize("build", BUILDS)
def test_no_message_brings_a_prompt_that_takes_a_key(new_neovim, build):
    def said():
        assert not neovim.nvim.api.get_mode()["blocking"]
        return neovim.nvim.call("execute", "messages")

    init = f"vim.g.foreword = {{ {'misspelt' * 12} = true, packs = {{ 'en', '/no/such/pack' }} }}"
    neovim = new_neovim(build=build, init=init, messages="")
    neovim.nvim.ui_attach(80, 20)
    neovim.start_writing()
    neovim.servers()[0].kill()
    eventually(lambda: not neovim.is_served())
    neovim.type("one two")
    neovim.keys("<Esc>")
    eventually(lambda: "the server has stopped" in said())
    assert "… :checkhealth foreword" in said()
    assert neovim.text() == "one two"
