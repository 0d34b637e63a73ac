-- Finds the server's program and keeps its clients in step with the settings.
local installer = require("foreword.installer")
local notify = require("foreword.notify")
local settings = require("foreword.settings")

local M = {}

local reported_missing = false

--- The program named by the `path` setting, else the one on PATH, else the one from `:Foreword install`.
---@return string?
function M.program()
  local chosen = settings.path()
  local candidates = chosen and { vim.fs.normalize(chosen) } or { "foreword", installer.program }
  return vim.iter(candidates):map(vim.fn.exepath):find(function(path)
    return path ~= ""
  end)
end

function M.why_missing()
  local chosen = settings.path()
  return chosen and ("%s is not a program. Correct `path` in vim.g.foreword."):format(chosen)
    or "the server is not installed. Run :Foreword install"
end

function M.report_missing()
  if not reported_missing then
    reported_missing = true
    notify(M.why_missing(), "WARN")
  end
end

---@return vim.lsp.Client[]
function M.clients(buffer)
  return vim.lsp.get_clients({ name = "foreword", bufnr = buffer })
end

local function detach(client, buffer)
  vim.lsp.buf_detach_client(buffer, client.id)
  if not next(client.attached_buffers) then
    client:stop()
  end
end

local function detach_where(unwanted)
  for _, client in ipairs(M.clients()) do
    for _, buffer in ipairs(vim.tbl_keys(client.attached_buffers)) do
      if unwanted(buffer) then
        detach(client, buffer)
      end
    end
  end
end

local function attach_where_enabled()
  reported_missing = false
  vim.cmd.doautoall("<nomodeline> nvim.lsp.enable FileType")
end

function M.apply_settings()
  detach_where(function(buffer)
    return not settings.is_enabled(buffer)
  end)
  for _, client in ipairs(M.clients()) do
    client.settings = { foreword = settings.for_server() }
    client:notify("workspace/didChangeConfiguration", { settings = client.settings })
  end
  attach_where_enabled()
end

function M.restart()
  detach_where(function()
    return true
  end)
  attach_where_enabled()
end

return M
