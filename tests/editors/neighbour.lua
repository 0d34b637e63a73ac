-- Another language server for Markdown: it offers a link after "[" and ghost text everywhere.
local replies = {
  initialize = {
    capabilities = { completionProvider = { triggerCharacters = { "[" } }, inlineCompletionProvider = true },
  },
  ["textDocument/completion"] = { { label = "linked-note" } },
  ["textDocument/inlineCompletion"] = { { insertText = "next door" } },
}

vim.o.completeopt = "menuone,noselect"
vim.lsp.config("neighbour", {
  filetypes = { "markdown" },
  cmd = function()
    return {
      request = function(method, _, reply)
        vim.schedule(function()
          reply(nil, replies[method])
        end)
        return true
      end,
      notify = function() end,
      is_closing = function() end,
      terminate = function() end,
    }
  end,
  on_attach = function(client, buffer)
    vim.lsp.completion.enable(true, client.id, buffer, { autotrigger = true })
  end,
})
vim.lsp.enable("neighbour")
