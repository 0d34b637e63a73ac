-- What the writer can do with a suggestion, and which keys do it at this moment.
local completion_plugins = require("foreword.completion_plugins")
local cursor = require("foreword.cursor")
local ghost = require("foreword.ghost")
local keys = require("foreword.keys")
local menu = require("foreword.menu")
local typeahead = require("foreword.typeahead")

local M = {}

-- An open menu takes these keys, by itself or through mappings that ask pumvisible().
local EDITORS_KEYS =
  vim.split("<CR> <Esc> <BS> <S-Tab> <Up> <Down> <S-Up> <S-Down> <PageUp> <PageDown> <C-e> <C-y>", " ")

local function type_ghost(text)
  menu.close(function()
    typeahead.type_over(0, text)
  end)
end

--- Accepts the row that the writer chose, else the ghost text, else the first row.
---@return boolean accepted
function M.accept()
  local text, theirs = ghost.text(), completion_plugins.menu()
  if text then
    type_ghost(text)
  elseif menu.is_open() then
    menu.accept()
  elseif theirs and theirs.is_ours then
    vim.schedule(completion_plugins.active().accept)
  else
    return false
  end
  return true
end

---@return boolean accepted
function M.accept_word()
  local word = (ghost.text() or ""):match("^%s*%S+")
  if word then
    type_ghost(word)
  end
  return word ~= nil
end

function M.suggest()
  local plugin = completion_plugins.active()
  if plugin and plugin.open then
    vim.schedule(plugin.open)
  elseif cursor.has_server() then
    menu.ask(M.refresh)
  end
end

function M.dismiss()
  cursor.drop_replies()
  ghost.clear()
  menu.close()
  keys.borrow({})
  local theirs = completion_plugins.menu()
  if theirs and theirs.is_ours then
    vim.schedule(completion_plugins.active().close)
  end
end

local function accept_or_pass(pass)
  if not ((ghost.text() or menu.is_open()) and M.accept()) then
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
  if not M.accept_word() then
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

local function ask_as_well(pass)
  M.suggest()
  pass()
end

local function wanted_keys()
  local wanted, text, theirs = {}, ghost.text(), completion_plugins.menu()
  if is_unasked_and_untouched() then
    for _, key in ipairs(EDITORS_KEYS) do
      wanted[key] = step_aside
    end
  elseif menu.is_open() and menu.has_selection() then
    wanted["<C-y>"], wanted["<CR>"] = accept_or_pass, accept_highlighted_or_pass
  elseif completion_plugins.has_unasked_rows() then
    wanted["<CR>"] = close_their_menu
  end
  if theirs and not theirs.is_asked and not theirs.is_chosen then
    wanted["<C-Space>"] = completion_plugins.active().ignores_asking_while_open and ask_as_well or nil
  end
  if (text or menu.is_open()) and vim.fn.hasmapto("<Plug>(foreword-accept)", "i") == 0 then
    wanted["<Tab>"] = accept_or_pass
  end
  if text and vim.fn.hasmapto("<Plug>(foreword-accept-word)", "i") == 0 then
    wanted["<C-Right>"] = accept_word_or_pass
  end
  return wanted
end

--- Brings the ghost text and the borrowed keys into line with the menus.
function M.refresh()
  ghost.draw()
  keys.borrow(wanted_keys())
end

--- Handles a key that no mapping has taken.
---@return boolean handled
function M.on_free_key(key)
  if key == keys.ASK then
    M.suggest()
    return true
  end
  local theirs = key == "\t"
    and vim.fn.hasmapto("<Plug>(foreword-accept)", "i") == 0
    and completion_plugins.menu()
  return theirs and theirs.is_ours and not ghost.text() and M.accept() or false
end

return M
