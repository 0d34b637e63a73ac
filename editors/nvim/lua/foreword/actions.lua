-- What the writer can do with a suggestion.
local completion_plugins = require("foreword.completion_plugins")
local cursor = require("foreword.cursor")
local ghost = require("foreword.ghost")
local keys = require("foreword.keys")
local menu = require("foreword.menu")
local typeahead = require("foreword.typeahead")

local M = {}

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
    menu.ask()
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

return M
