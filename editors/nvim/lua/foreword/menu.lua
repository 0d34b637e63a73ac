-- Suggestions in Neovim's own popup menu.
local cursor = require("foreword.cursor")
local keys = require("foreword.keys")
local typeahead = require("foreword.typeahead")

local M = {}

local Trigger = vim.lsp.protocol.CompletionTriggerKind
local INVOKED = { triggerKind = Trigger.Invoked }
local AFTER_SPACE = { triggerKind = Trigger.TriggerCharacter, triggerCharacter = " " }
local IN_WORD = { triggerKind = Trigger.TriggerForIncompleteCompletions }

local STOP_COMPLETION = "<C-x><C-z>"
-- Neovim ends a completion at these keys, though the word goes on.
local KEYS_WITHIN_A_WORD = { "'", "’", "-", "_", vim.keycode("<BS>") }

--- Neovim's completion, while it is Foreword's. It lasts even if no row is left to show.
---@type { buffer: integer, word_start: integer, completeopt: string }?
local completion
local is_refilling = false
local asked_word ---@type string?

function M.has_sent(params)
  return params.context == INVOKED or params.context == AFTER_SPACE or params.context == IN_WORD
end

function M.is_open()
  return completion ~= nil and vim.fn.pumvisible() == 1
end

function M.is_asked()
  return asked_word ~= nil and asked_word == cursor.word_id()
end

--- Whether a row is selected, whoever has opened the menu.
function M.has_selection()
  return vim.fn.pumvisible() == 1 and vim.fn.complete_info({ "selected" }).selected ~= -1
end

function M.on_completion_done()
  if completion and not is_refilling then
    vim.bo[completion.buffer].completeopt = completion.completeopt
    completion = nil
    asked_word = vim.list_contains(KEYS_WITHIN_A_WORD, keys.last_typed()) and asked_word or nil
  end
end

--- Leaves the text as it is.
---@param after? fun()
function M.close(after)
  asked_word = nil
  local is_completing = completion and cursor.is_inserting()
  if is_completing or after then
    typeahead.press(is_completing and STOP_COMPLETION or "", after)
  end
end

local function selected_or_first_row()
  local info = vim.fn.complete_info({ "matches", "selected" })
  return info.matches[math.max(info.selected, 0) + 1].word
end

function M.has_inserted_row()
  return cursor.now().before:sub(completion.word_start + 1) == selected_or_first_row()
end

--- Puts the selected row, or else the first, in place of what has been typed of the word.
function M.accept()
  local word, word_start = selected_or_first_row(), completion.word_start
  asked_word = nil
  typeahead.press("<C-e>", function()
    local typed = cursor.now().before:sub(word_start + 1)
    if vim.startswith(word, typed) then
      typeahead.type_over(0, word:sub(#typed + 1))
    else
      typeahead.type_over(vim.fn.strcharlen(typed), word)
    end
  end)
end

local function to_entry(item)
  return { word = item.textEdit.newText, abbr = item.label }
end

local function is_someone_elses()
  return not completion and vim.api.nvim_get_mode().mode ~= "i"
end

local function show(items, client)
  if is_someone_elses() or M.has_selection() then
    return
  elseif #items == 0 then
    return M.close()
  end
  local now, character = cursor.now(), items[1].textEdit.range.start.character
  completion = completion or { buffer = now.buffer, completeopt = vim.bo.completeopt }
  completion.word_start = vim.str_byteindex(now.before, client.offset_encoding, character, false)
  -- With any other value, the menu inserts its first row unasked or lets Enter accept it.
  vim.bo.completeopt = "menuone,noselect"
  is_refilling = true
  vim.fn.complete(completion.word_start + 1, vim.tbl_map(to_entry, items))
  is_refilling = false
end

--- Opens the full list, however unsure the server is.
function M.ask()
  if is_someone_elses() then
    typeahead.press(STOP_COMPLETION)
  end
  asked_word = cursor.word_id()
  cursor.request("textDocument/completion", INVOKED, show)
end

--- Neovim does not wrap a line while a menu is open.
local function is_at_wrap_margin()
  return vim.bo.textwidth > 0 and vim.fn.virtcol(".") > vim.bo.textwidth and vim.bo.formatoptions:find("[tc]")
end

--- Follows a change of the text.
---@param may_open boolean Whether a short list may open unasked.
function M.update(may_open, on_shown)
  local before = cursor.now().before
  -- Other servers open their menus at punctuation, and cannot while this one is open.
  local is_at_punctuation = before:find("%p$") and not before:find("['_-]$")
  if is_at_punctuation or is_at_wrap_margin() or not (M.is_asked() or may_open) then
    return M.close()
  end
  local context = M.is_asked() and INVOKED or vim.endswith(before, " ") and AFTER_SPACE or IN_WORD
  cursor.request("textDocument/completion", context, function(items, client)
    show(items, client)
    on_shown()
  end)
end

return M
