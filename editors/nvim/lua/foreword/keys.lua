-- The default keys. They are borrowed only while a suggestion shows, so at any other time they do
-- whatever the writer and other plugins have made of them.
local M = {}

---@type { buffer: integer, previous: table<string, table> }?
local loan

function M.give_back()
  if loan and vim.api.nvim_buf_is_valid(loan.buffer) then
    vim.api.nvim_buf_call(loan.buffer, function()
      for key, mapping in pairs(loan.previous) do
        pcall(vim.keymap.del, "i", key, { buffer = true }) -- Another plugin may have been first.
        if mapping.buffer == 1 then
          vim.fn.mapset(mapping)
        end
      end
    end)
  end
  loan = nil
end

local function borrow_key(key, action)
  loan.previous[key] = vim.fn.maparg(key, "i", false, true)
  vim.keymap.set("i", key, function()
    if not action() then
      M.give_back()
      vim.api.nvim_feedkeys(vim.keycode(key), "im", false)
    end
  end, { buffer = true, desc = "Foreword: accept" })
end

--- An action that finds nothing to do returns false, and its key then has its usual effect.
---@param defaults { key: string, plug: string, action: fun(): boolean }[]
function M.borrow(defaults)
  if loan then
    return
  end
  loan = { buffer = vim.api.nvim_get_current_buf(), previous = {} }
  for _, default in ipairs(defaults) do
    if vim.fn.hasmapto(default.plug, "i") == 0 then
      borrow_key(default.key, default.action)
    end
  end
end

return M
