-- Presses keys for the writer. Unlike editing the buffer, this keeps undo, `.` and 'textwidth' working.
local M = {}

local callbacks = {}

--- Puts the keys before all that are waiting, and calls `after` once they have had their effect.
---@param after? fun()
function M.press(key_names, after)
  if after then
    table.insert(callbacks, after)
    key_names = key_names .. "<Cmd>lua require('foreword.typeahead').resume()<CR>"
  end
  vim.api.nvim_feedkeys(vim.keycode(key_names), "in", false)
end

function M.resume()
  table.remove(callbacks)()
end

--- Erases some characters and types the text, as one step of undo.
function M.type_over(erased, text)
  M.press("<C-g>u") -- Each of these goes before the one above it.
  vim.api.nvim_feedkeys(text, "in", true)
  M.press("<C-g>u" .. ("<BS>"):rep(erased))
end

return M
