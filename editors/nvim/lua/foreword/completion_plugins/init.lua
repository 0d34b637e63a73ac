-- Completion plugins draw the menu themselves, and ask the server through Neovim's LSP client.
local cursor = require("foreword.cursor")
local keys = require("foreword.keys")
local settings = require("foreword.settings")

local M = {}

local Trigger = vim.lsp.protocol.CompletionTriggerKind

---@class foreword.PluginMenu
---@field is_asked boolean The writer opened it.
---@field is_chosen boolean The writer has moved to a row.
---@field is_ours boolean The selected row, or else the first, is Foreword's.

---@class foreword.CompletionPlugin
---@field name string
---@field is_active fun(): boolean Whether it serves the current buffer.
---@field menu? fun(): foreword.PluginMenu? Missing if the plugin uses Neovim's own menu.
---@field open? fun()
---@field ignores_asking_while_open? boolean
---@field close? fun()
---@field accept? fun()
---@field is_asking? fun(context: lsp.CompletionContext): boolean Whether the writer wants this request.
---@field welcome? fun() Called when the server has become available.
---@field adapt? fun(list: lsp.CompletionList): lsp.CompletionList?

---@type foreword.CompletionPlugin[]
local plugins = {
  require("foreword.completion_plugins.blink"),
  require("foreword.completion_plugins.cmp"),
  {
    name = "mini.completion",
    is_active = function()
      return _G.MiniCompletion and not (vim.g.minicompletion_disable or vim.b.minicompletion_disable)
    end,
  },
}

---@return foreword.CompletionPlugin?
function M.active()
  return vim.iter(plugins):find(function(plugin)
    return plugin.is_active()
  end)
end

---@return foreword.PluginMenu?
function M.menu()
  local plugin = M.active()
  return plugin and plugin.menu and plugin.menu()
end

local providers = setmetatable({}, { __mode = "k" }) ---@type table<vim.lsp.Client, lsp.CompletionOptions>

--- For a server that completes, Neovim takes over 'omnifunc'. So Foreword admits to it only in Insert
--- mode, and only beside a plugin.
function M.take_over(client)
  providers[client] = client.server_capabilities.completionProvider
  M.withdraw(client)
end

function M.withdraw(client)
  client.server_capabilities.completionProvider = nil
end

function M.offer(client)
  local plugin = M.active()
  if not plugin or client.server_capabilities.completionProvider then
    return
  end
  -- A trigger character ends the plugin's menu, also when Foreword has nothing to add to it.
  client.server_capabilities.completionProvider = settings.wants_unasked_menu() and providers[client] or {}
  if plugin.welcome then
    plugin.welcome()
  end
end

local word_with_unasked_rows ---@type string?

--- Whether the plugin was given rows for this word unasked. It may not have shown them yet.
function M.has_unasked_rows()
  return word_with_unasked_rows == cursor.word_id()
end

local asked_word ---@type string?

--- For plugins that do not tell: the writer has pressed Ctrl+Space in this word, and the menu is still open.
local function seems_asked()
  local word = cursor.word_id()
  local goes_on = word == asked_word and vim.fn.pumvisible() == 1
  asked_word = (keys.last_typed() == keys.ASK or goes_on) and word or nil
  return asked_word ~= nil or not cursor.is_inserting()
end

--- Passes on another plugin's request. All of them call the first request in a word "invoked".
function M.relay(rpc, params, on_reply, ...)
  local plugin = M.active() or {}
  local context = params.context or { triggerKind = Trigger.Invoked }
  local asked = (plugin.is_asking or seems_asked)(context)
  local function reply(failure, list, ...)
    if list and list.items[1] then
      word_with_unasked_rows = not asked and plugin.close and cursor.word_id() or nil
    end
    if list and plugin.adapt then
      list = plugin.adapt(list)
    end
    on_reply(failure, list, ...)
  end

  if asked then
    context = { triggerKind = Trigger.Invoked }
  elseif not settings.wants_unasked_menu() then -- A busy server would hold up the plugin's other rows.
    vim.schedule_wrap(reply)(nil, { isIncomplete = true, items = {} })
    return true
  elseif context.triggerKind == Trigger.Invoked then
    context = { triggerKind = Trigger.TriggerForIncompleteCompletions }
  end
  params = vim.tbl_extend("force", params, { context = context })
  return rpc.request("textDocument/completion", params, reply, ...)
end

return M
