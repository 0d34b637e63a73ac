-- Where the writer is typing, and requests about that place.
local M = {}

---@class foreword.Cursor
---@field buffer integer
---@field row integer Counted from 0.
---@field before string The line's text up to the cursor.
---@field after string The rest of the line.

---@return foreword.Cursor
function M.now()
  local row, column = unpack(vim.api.nvim_win_get_cursor(0))
  local line = vim.api.nvim_get_current_line()
  local buffer = vim.api.nvim_get_current_buf()
  return { buffer = buffer, row = row - 1, before = line:sub(1, column), after = line:sub(column + 1) }
end

--- Stays the same for as long as the writer types one word.
function M.word_id()
  local now = M.now()
  return ("%d:%d:%d"):format(now.buffer, now.row, now.before:match("^.*%s()") or 1)
end

function M.is_inserting()
  return vim.startswith(vim.api.nvim_get_mode().mode, "i")
end

--- Whether only indentation and list markers precede the cursor. There, Tab has to go on indenting.
function M.is_before_text()
  return M.now().before:gsub("%[[xX]%]", ""):find("^[%s%d>*+.)%[%]-]*$") ~= nil
end

local function client_here()
  return vim.lsp.get_clients({ name = "foreword", bufnr = 0 })[1]
end

function M.has_server()
  return client_here() ~= nil
end

local latest = {} ---@type table<string, table>

--- Asks the server about the cursor's place. A reply that comes after the writer has moved on is dropped.
---@param on_items fun(items: table[], client: vim.lsp.Client)
function M.request(method, context, on_items)
  local client = client_here()
  if not client then
    return
  end
  local asked_at = M.now()
  latest[method] = asked_at
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  params.context = context
  client:request(method, params, function(_, reply)
    if latest[method] == asked_at and M.is_inserting() and vim.deep_equal(asked_at, M.now()) then
      on_items(reply and (reply.items or reply) or {}, client)
    end
  end, asked_at.buffer)
end

function M.drop_replies()
  latest = {}
end

return M
