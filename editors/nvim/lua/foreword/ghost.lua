-- Ghost text. vim.lsp.inline_completion waits for a 200 ms pause, which a fluent typist never makes,
-- and meanwhile shows and accepts text that no longer fits.
local cursor = require("foreword.cursor")

local M = {}

local namespace = vim.api.nvim_create_namespace("foreword.ghost")
vim.api.nvim_set_hl(0, "ForewordGhost", { link = "NonText", default = true })

---@type { at: foreword.Cursor, text: string }?
local offer

--- The part of the offer that is still to be typed. Nothing once the writer has departed from it.
---@return string?
function M.text()
  local now = cursor.now()
  if not offer or offer.at.buffer ~= now.buffer or offer.at.row ~= now.row then
    return nil
  end
  local whole = offer.at.before .. offer.text
  local is_on_course = #now.before >= #offer.at.before and vim.startswith(whole, now.before)
  return is_on_course and #now.before < #whole and whole:sub(#now.before + 1) or nil
end

function M.clear()
  if offer and vim.api.nvim_buf_is_valid(offer.at.buffer) then
    vim.api.nvim_buf_clear_namespace(offer.at.buffer, namespace, 0, -1)
  end
  offer = nil
end

function M.redraw()
  local text, now = M.text(), cursor.now()
  if not text then
    return M.clear()
  end
  vim.api.nvim_buf_set_extmark(now.buffer, namespace, now.row, #now.before, {
    id = 1,
    virt_text = { { text, "ForewordGhost" } },
    virt_text_pos = "inline",
    hl_mode = "combine",
  })
end

--- Two ghost texts in one place would read as one.
local function another_server_draws()
  local builtin = vim.lsp.inline_completion
  return builtin
    and builtin.is_enabled({ bufnr = 0 })
    and #vim.lsp.get_clients({ bufnr = 0, method = "textDocument/inlineCompletion" }) > 0
end

function M.request(on_shown)
  if another_server_draws() then
    return
  end
  local automatic = 2
  cursor.request("textDocument/inlineCompletion", { triggerKind = automatic }, function(items)
    M.clear()
    -- The text is accepted by typing it, so a control character in it would act as a key.
    offer = items[1] and { at = cursor.now(), text = items[1].insertText:match("^%C*") }
    M.redraw()
    on_shown()
  end)
end

return M
