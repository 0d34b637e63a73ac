-- The line to the server. It stands between Neovim's LSP client and the process, and so also sees
-- the requests of other plugins.
local completion_plugins = require("foreword.completion_plugins")
local documents = require("foreword.documents")
local menu = require("foreword.menu")
local notify = require("foreword.notify")
local programs = require("foreword.programs")

local M = {}

local SIGTERM = 15

--- Neovim's own words for a failure fill several lines, and so bring a prompt that takes the next key.
function M.start(dispatchers)
  local function on_exit(code, signal)
    if code ~= 0 or (signal ~= 0 and signal ~= SIGTERM) then
      notify.unasked("the server has stopped. Run :Foreword restart")
    end
    dispatchers.on_exit(0, 0)
  end
  local listeners = vim.tbl_extend("force", dispatchers, { on_exit = on_exit })
  local has_started, rpc = pcall(vim.lsp.rpc.start, { programs.server(), "serve" }, listeners)
  return has_started and rpc or error("Foreword: the server cannot start. See :checkhealth foreword", 0)
end

function M.take_over(client)
  local rpc = client.rpc

  local function request(method, params, ...)
    documents.sync()
    if vim.tbl_get(params or {}, "textDocument", "uri") == vim.uri_from_bufnr(0) then
      params = vim.tbl_extend("force", params, { textDocument = { uri = documents.uri(0) } })
    end
    if method == "textDocument/completion" and not menu.has_sent(params) then
      return completion_plugins.relay(rpc, params, ...)
    end
    return rpc.request(method, params, ...)
  end

  client.rpc = setmetatable({
    request = request,
    notify = function(method, params)
      return documents.is_sync(method) or rpc.notify(method, params)
    end,
  }, { __index = rpc })

  documents.take_over(client, rpc.notify)
  completion_plugins.take_over(client)
  -- The plugin draws the ghost text, and vim.lsp.inline_completion would draw it a second time.
  client.server_capabilities.inlineCompletionProvider = nil
end

return M
