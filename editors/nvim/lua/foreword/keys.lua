-- Keys are borrowed only while a suggestion shows, so at any other time they do whatever the writer and
-- other plugins have made of them.
local M = {}

M.ASK = vim.keycode("<C-Space>")

--- What a borrowed key does. `pass` gives the key its usual effect.
---@alias foreword.KeyAction fun(pass: fun())

---@type table<string, { buffer: integer, previous: table, callback: function, action: foreword.KeyAction }>
local loans = {}
local last_typed = ""

--- The last key that the writer pressed, before any mapping.
function M.last_typed()
  return last_typed
end

function M.note_typed(key)
  last_typed = key
end

local function mapping_of(key)
  return vim.fn.maparg(key, "i", false, true)
end

local function give_back(key)
  local loan = loans[key]
  loans[key] = nil
  if not vim.api.nvim_buf_is_valid(loan.buffer) then
    return
  end
  vim.api.nvim_buf_call(loan.buffer, function()
    if mapping_of(key).callback == loan.callback then -- Another plugin may have mapped it since.
      vim.keymap.del("i", key, { buffer = true })
      if loan.previous.buffer == 1 then
        vim.fn.mapset(loan.previous)
      end
    end
  end)
end

local function borrow(key, action)
  local loan = { buffer = vim.api.nvim_get_current_buf(), previous = mapping_of(key), action = action }
  function loan.callback()
    -- A plugin that has mapped the key since then falls back on this, and must not get the key again.
    local is_fallback = mapping_of(key).callback ~= loan.callback
    loan.action(function()
      M.borrow({})
      vim.api.nvim_feedkeys(vim.keycode(key), is_fallback and "in" or "im", false)
    end)
  end
  if not (loan.previous.rhs or ""):find("<Plug>(foreword-", 1, true) then
    loans[key] = loan
    vim.keymap.set("i", key, loan.callback, { buffer = true, nowait = true, desc = "Foreword" })
  end
end

--- Borrows these keys, and gives back all others.
---@param actions table<string, foreword.KeyAction>
function M.borrow(actions)
  for key, loan in pairs(loans) do
    if actions[key] ~= loan.action or mapping_of(key).callback ~= loan.callback then
      give_back(key)
    end
  end
  for key, action in pairs(actions) do
    if not loans[key] then
      borrow(key, action)
    end
  end
end

return M
