-- Which keys are Foreword's at this moment, and what they do.
local actions = require("foreword.actions")
local completion_plugins = require("foreword.completion_plugins")
local cursor = require("foreword.cursor")
local ghost = require("foreword.ghost")
local keys = require("foreword.keys")
local menu = require("foreword.menu")

local M = {}

-- An open menu takes these keys, by itself or through mappings that ask pumvisible().
local EDITORS_KEYS =
  vim.split("<CR> <Esc> <BS> <S-Tab> <Up> <Down> <S-Up> <S-Down> <PageUp> <PageDown> <C-e> <C-y>", " ")

local function accept_or_pass(pass)
  if not ((ghost.text() or menu.is_open()) and actions.accept()) then
    pass()
  end
end

--- As in any menu of Neovim, Enter takes a row that the arrows have reached but not inserted.
local function accept_highlighted_or_pass(pass)
  if menu.is_open() and menu.has_selection() and not menu.has_inserted_row() then
    menu.accept()
  else
    pass()
  end
end

local function accept_word_or_pass(pass)
  if not actions.accept_word() then
    pass()
  end
end

local function is_unasked_and_untouched()
  return menu.is_open() and not menu.is_asked() and not menu.has_selection()
end

local function step_aside(pass)
  if is_unasked_and_untouched() then
    menu.close(pass)
  else
    pass()
  end
end

--- Many set-ups let Enter accept the plugin's first row, even before the writer has seen it.
local function close_their_menu(pass)
  local theirs = completion_plugins.menu()
  local plugin = completion_plugins.active()
  if plugin and (not theirs or (theirs.is_ours and not theirs.is_chosen)) then
    plugin.close()
  end
  pass()
end

--- Escape may be mapped to close the plugin's menu, and to stay in Insert mode.
local function clear_ghost_as_well(pass)
  cursor.drop_replies()
  ghost.clear()
  pass()
end

local function ask_as_well(pass)
  actions.suggest()
  pass()
end

local function keys_for_own_menu()
  if not is_unasked_and_untouched() then
    return menu.has_selection() and { ["<C-y>"] = accept_or_pass, ["<CR>"] = accept_highlighted_or_pass }
      or {}
  end
  return vim.iter(EDITORS_KEYS):fold({}, function(wanted, key)
    wanted[key] = step_aside
    return wanted
  end)
end

local function keys_for_their_menu()
  local theirs = completion_plugins.menu()
  local is_untouched = theirs and not theirs.is_asked and not theirs.is_chosen
  return {
    ["<CR>"] = completion_plugins.has_unasked_rows() and close_their_menu or nil,
    ["<Esc>"] = theirs and clear_ghost_as_well,
    ["<C-Space>"] = is_untouched and completion_plugins.active().ignores_asking_while_open and ask_as_well
      or nil,
  }
end

local function has_own_key(action)
  return vim.fn.hasmapto(("<Plug>(foreword-%s)"):format(action), "i") == 1
end

local function wanted_keys()
  local wanted, text = menu.is_open() and keys_for_own_menu() or keys_for_their_menu(), ghost.text()
  if (text or menu.is_open()) and not has_own_key("accept") then
    wanted["<Tab>"] = accept_or_pass
  end
  if text and not has_own_key("accept-word") then
    wanted["<C-Right>"] = accept_word_or_pass
  end
  return wanted
end

function M.update()
  keys.borrow(wanted_keys())
end

--- Handles a key that no mapping has taken.
---@return boolean handled
function M.on_free_key(key)
  if key == keys.ASK then
    actions.suggest()
    return true
  end
  local theirs = key == "\t" and not has_own_key("accept") and completion_plugins.menu()
  return theirs and theirs.is_ours and not ghost.text() and actions.accept() or false
end

return M
