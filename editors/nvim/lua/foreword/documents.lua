-- Keeps the server's copy of each buffer current. Neovim's own syncing gives all unnamed buffers one
-- URI, and loses a buffer that is renamed.
local M = {}

local OPEN, CHANGE, CLOSE = "textDocument/didOpen", "textDocument/didChange", "textDocument/didClose"

---@class foreword.Document
---@field notify fun(method: string, params: table)
---@field uri string
---@field filetype string
---@field version integer
---@field sent_lines integer How many lines the server's copy has.
---@field lines integer How many the buffer had after its last change.
---@field intact? { head: integer, tail: integer } The lines at each end that the unsent changes have spared.

local documents = {} ---@type table<integer, foreword.Document>
local notifiers = setmetatable({}, { __mode = "k" }) ---@type table<vim.lsp.Client, function>

function M.is_sync(method)
  return method == OPEN or method == CHANGE or method == CLOSE
end

function M.take_over(client, notify)
  notifiers[client] = notify
  local sync = client.server_capabilities.textDocumentSync
  sync.openClose, sync.change = false, vim.lsp.protocol.TextDocumentSyncKind.None
end

function M.uri(buffer)
  buffer = buffer == 0 and vim.api.nvim_get_current_buf() or buffer
  return vim.api.nvim_buf_get_name(buffer) == "" and "untitled:" .. buffer or vim.uri_from_bufnr(buffer)
end

--- A carriage return ends a line in LSP, but not in a buffer.
local function text_of(buffer, first, last)
  local lines = vim.api.nvim_buf_get_lines(buffer, first, last, true)
  table.insert(lines, "")
  return (table.concat(lines, "\n"):gsub("\r", " "))
end

local function send_open(buffer, document)
  local lines = vim.api.nvim_buf_line_count(buffer)
  document.uri, document.filetype = M.uri(buffer), vim.bo[buffer].filetype
  document.version, document.sent_lines, document.lines, document.intact = 0, lines, lines, nil
  local text = text_of(buffer, 0, lines)
  document.notify(OPEN, {
    textDocument = { uri = document.uri, languageId = document.filetype, version = 0, text = text },
  })
end

local function send_close(document)
  document.notify(CLOSE, { textDocument = { uri = document.uri } })
end

local function send_change(buffer, document)
  local head, tail = document.intact.head, document.intact.tail
  local range = {
    start = { line = head, character = 0 },
    ["end"] = { line = document.sent_lines - tail, character = 0 },
  }
  document.version, document.sent_lines, document.intact = document.version + 1, document.lines, nil
  document.notify(CHANGE, {
    textDocument = { uri = document.uri, version = document.version },
    contentChanges = { { range = range, text = text_of(buffer, head, document.lines - tail) } },
  })
end

--- An emptied buffer keeps one line that no change reports, so the tail is counted before and after.
local function note_change(buffer, document, first, old_end, new_end)
  local lines = vim.api.nvim_buf_line_count(buffer)
  local intact = document.intact or { head = first, tail = lines }
  document.intact = {
    head = math.min(intact.head, first),
    tail = math.max(0, math.min(intact.tail, document.lines - old_end, lines - new_end)),
  }
  document.lines = lines
end

function M.close(buffer)
  if documents[buffer] then
    send_close(documents[buffer])
    documents[buffer] = nil
  end
end

function M.open(client, buffer)
  M.close(buffer)
  local document = { notify = notifiers[client] }
  documents[buffer] = document
  send_open(buffer, document)
  vim.api.nvim_buf_attach(buffer, false, {
    on_lines = function(_, _, _, first, old_end, new_end)
      note_change(buffer, document, first, old_end, new_end)
      local is_closed = documents[buffer] ~= document
      return is_closed
    end,
    on_reload = function()
      note_change(buffer, document, 0, document.lines, 0)
    end,
    on_detach = function() -- This comes also where autocommands are switched off.
      if documents[buffer] == document then
        M.close(buffer)
      end
    end,
  })
end

--- Sends what has changed. The server has no use for it before a request.
function M.sync()
  for buffer, document in pairs(documents) do
    if document.uri ~= M.uri(buffer) or document.filetype ~= vim.bo[buffer].filetype then
      send_close(document)
      send_open(buffer, document)
    elseif document.intact then
      send_change(buffer, document)
    end
  end
end

return M
