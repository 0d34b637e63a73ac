-- Starts and stops the servers, in step with the settings.
local completion_plugins = require("foreword.completion_plugins")
local notify = require("foreword.notify")
local programs = require("foreword.programs")
local settings = require("foreword.settings")

local M = {}

local reported_missing = false

function M.report_missing()
  if not reported_missing then
    reported_missing = true
    notify.unasked(programs.why_no_server())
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

--- A buffer that is saved into another workspace gets that workspace's server as well.
function M.detach_others(client, buffer)
  for _, other in ipairs(M.clients(buffer)) do
    if other ~= client then
      detach(other, buffer)
    end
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

--- Why a buffer can have no server, whatever the switches say.
---@return string?
function M.why_unfit(buffer)
  local filetypes, options = vim.lsp.config.foreword.filetypes, vim.bo[buffer]
  if filetypes and not vim.list_contains(filetypes, options.filetype) then
    local kind = options.filetype == "" and "a buffer with no file type" or options.filetype
    return ("It serves %s, not %s."):format(table.concat(filetypes, ", "), kind)
  elseif options.buftype ~= "" then
    return ("It serves no buffer whose 'buftype' is %s."):format(options.buftype)
  end
end

local function attach_where_enabled()
  reported_missing = false
  for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
    local is_wanted = vim.api.nvim_buf_is_loaded(buffer)
      and not (M.why_unfit(buffer) or settings.why_off(buffer))
    if is_wanted and not M.clients(buffer)[1] then
      vim.api.nvim_exec_autocmds("FileType", { group = "nvim.lsp.enable", buffer = buffer, modeline = false })
    end
  end
end

function M.apply_settings()
  detach_where(function(buffer)
    return settings.why_off(buffer)
  end)
  for _, client in ipairs(M.clients()) do
    client.settings = { foreword = settings.for_server() }
    completion_plugins.withdraw(client) -- It is offered again, as the new settings have it.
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
