-- Ghost text. vim.lsp.inline_completion waits for a 200 ms pause, which a fluent typist never makes,
-- and meanwhile shows and accepts text that no longer fits.
local completion_plugins = require("foreword.completion_plugins")
local cursor = require("foreword.cursor")
local menu = require("foreword.menu")

local M = {}

local namespace = vim.api.nvim_create_namespace("foreword.ghost")
vim.api.nvim_set_hl(0, "ForewordGhost", { link = "NonText", default = true })

---@type { at: foreword.Cursor, text: string }?
local offer
local drawn_in ---@type integer?

--- The part of the offer that is still to be typed. Nothing once the writer has departed from it.
local function rest_of_offer(now)
  if not offer or offer.at.buffer ~= now.buffer or offer.at.row ~= now.row or offer.at.after ~= now.after then
    return nil
  end
  local whole = offer.at.before .. offer.text
  local is_on_course = #now.before >= #offer.at.before and vim.startswith(whole, now.before)
  return is_on_course and #now.before < #whole and whole:sub(#now.before + 1) or nil
end

--- Two ghost texts in one place would read as one.
local function another_plugin_draws(now)
  local place = { now.row, #now.before }
  local marks = vim.api.nvim_buf_get_extmarks(0, -1, place, place, { details = true, type = "virt_text" })
  return vim.iter(marks):any(function(mark)
    local position = mark[4].virt_text_pos
    return mark[4].ns_id ~= namespace and vim.list_contains({ "inline", "overlay", "win_col" }, position)
  end)
end

local function is_writer_in_a_menu()
  local theirs = completion_plugins.menu()
  return menu.is_asked()
    or menu.has_selection()
    or vim.api.nvim_get_mode().mode == "ix"
    or (theirs and (theirs.is_chosen or theirs.is_asked))
end

--- What is to show at the cursor.
---@return string?
function M.text()
  local now = cursor.now()
  local text = rest_of_offer(now)
  return text and not is_writer_in_a_menu() and not another_plugin_draws(now) and text or nil
end

--- Takes the text off the screen until the next `draw`.
function M.erase()
  if drawn_in and vim.api.nvim_buf_is_valid(drawn_in) then
    vim.api.nvim_buf_del_extmark(drawn_in, namespace, 1)
  end
  drawn_in = nil
end

function M.clear()
  M.erase()
  offer = nil
end

function M.draw()
  local text, now = M.text(), cursor.now()
  if not rest_of_offer(now) then
    return M.clear()
  elseif not text then
    return M.erase()
  end
  drawn_in = now.buffer
  vim.api.nvim_buf_set_extmark(now.buffer, namespace, now.row, #now.before, {
    id = 1,
    virt_text = { { text, "ForewordGhost" } },
    virt_text_pos = "inline",
    hl_mode = "combine",
  })
end

function M.request(on_reply)
  local automatic = 2
  cursor.request("textDocument/inlineCompletion", { triggerKind = automatic }, function(items)
    -- The text is accepted by typing it, so a control character in it would act as a key.
    offer = items[1] and { at = cursor.now(), text = items[1].insertText:match("^%C*") }
    on_reply()
  end)
end

return M
