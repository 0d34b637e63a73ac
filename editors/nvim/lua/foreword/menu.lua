-- Suggestions in Neovim's own popup menu.
local cursor = require("foreword.cursor")

local M = {}

local Trigger = vim.lsp.protocol.CompletionTriggerKind

--- The name of the plugin that draws the menus, if there is one. It asks the server by itself.
---@return string?
function M.completion_plugin()
  return vim.iter({ "blink.cmp", "cmp", "mini.completion" }):find(function(name)
    return package.loaded[name] ~= nil
  end)
end

function M.is_open()
  return vim.fn.pumvisible() == 1 and vim.fn.complete_info({ "items" }).items[1].user_data == "foreword"
end

function M.has_selection()
  return vim.fn.pumvisible() == 1 and vim.fn.complete_info({ "selected" }).selected ~= -1
end

function M.close()
  if M.is_open() and cursor.is_inserting() then
    vim.fn.complete(vim.fn.col("."), {})
  end
end

local function to_entry(item)
  return { word = item.textEdit.newText, abbr = item.label, icase = 1, user_data = "foreword" }
end

local function show(items, client)
  local is_someone_elses = vim.fn.pumvisible() == 1 and not M.is_open()
  if is_someone_elses or M.has_selection() then
    return
  elseif #items == 0 then
    return M.close()
  end
  local word_start = items[1].textEdit.range.start.character
  local column = vim.str_byteindex(cursor.now().before, client.offset_encoding, word_start, false)
  vim.fn.complete(column + 1, vim.tbl_map(to_entry, items))
end

local function request(context, on_shown)
  cursor.request("textDocument/completion", context, function(items, client)
    show(items, client)
    on_shown()
  end)
end

--- Opens the full list, however unsure the server is.
function M.open(on_shown)
  request({ triggerKind = Trigger.Invoked }, on_shown)
end

--- Neovim does not wrap a line while a menu is open.
local function is_at_wrap_margin()
  return vim.bo.textwidth > 0 and vim.fn.virtcol(".") > vim.bo.textwidth and vim.bo.formatoptions:find("t")
end

--- Follows the typing. After a space, the server answers this request only if it has a strong guess.
function M.update(on_shown)
  local before = cursor.now().before
  -- Other servers open their menus at punctuation, and cannot while this one is open.
  local is_at_punctuation = before:find("%p$") and not before:find("['-]$")
  if M.completion_plugin() or is_at_punctuation or is_at_wrap_margin() then
    M.close()
  elseif vim.endswith(before, " ") then
    request({ triggerKind = Trigger.TriggerCharacter, triggerCharacter = " " }, on_shown)
  else
    request({ triggerKind = Trigger.TriggerForIncompleteCompletions }, on_shown)
  end
end

return M
