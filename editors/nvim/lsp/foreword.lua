local server = require("foreword.server")
local settings = require("foreword.settings")

---@type vim.lsp.Config
return {
  filetypes = { "markdown", "text", "gitcommit", "mail" },
  root_markers = { ".obsidian", ".zk", ".git" },

  cmd = function(dispatchers)
    return vim.lsp.rpc.start({ server.program(), "serve" }, dispatchers)
  end,

  -- A buffer for which `start_in` is never called gets no server.
  root_dir = function(buffer, start_in)
    if not settings.is_enabled(buffer) then
      return
    elseif not server.program() then
      return server.report_missing()
    end
    start_in(vim.fs.root(buffer, vim.lsp.config.foreword.root_markers))
  end,

  before_init = function(params)
    params.initializationOptions = settings.for_server()
  end,

  on_init = function(client)
    client.settings = { foreword = settings.for_server() }
    -- The plugin draws the ghost text, and vim.lsp.inline_completion would draw it a second time.
    client.server_capabilities.inlineCompletionProvider = nil
  end,

  on_attach = function(client, buffer)
    require("foreword.typing").attach(client, buffer)
    if not settings.is_enabled(buffer) then -- It was switched off while the server was starting.
      vim.schedule(server.apply_settings)
    end
  end,
}
