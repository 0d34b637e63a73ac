-- Follows the writer's typing in each buffer that has a server.
local actions = require("foreword.actions")
local bindings = require("foreword.bindings")
local completion_plugins = require("foreword.completion_plugins")
local cursor = require("foreword.cursor")
local documents = require("foreword.documents")
local ghost = require("foreword.ghost")
local keys = require("foreword.keys")
local menu = require("foreword.menu")
local settings = require("foreword.settings")

local M = {}

local GROUP = "foreword.typing"

local key_listener = vim.api.nvim_create_namespace(GROUP)
local last_change ---@type foreword.Cursor?
local clients = {} ---@type table<integer, vim.lsp.Client>
local followed ---@type vim.lsp.Client? The server of the buffer in which the writer is typing.

local function has_typed_text()
  return vim.fn.strchars(vim.fn.keytrans(keys.last_typed())) == 1 or keys.last_typed() == " "
end

---@param key string After mappings.
---@param typed string Before them. Empty if it was not the writer who pressed the key.
local function on_key(key, typed)
  if typed ~= "" then
    keys.note_typed(typed)
  end
  -- Tab, wrapping and the cursor keys count screen columns, and would count the ghost text's too.
  ghost.erase()
  local discard = ""
  return cursor.is_inserting() and bindings.on_free_key(key) and discard or nil
end

local function stop_following()
  if followed then
    completion_plugins.withdraw(followed)
    followed, last_change = nil, nil
    vim.on_key(nil, key_listener)
    actions.dismiss()
    menu.on_completion_done() -- CompleteDone misses CTRL-C.
  end
end

local function follow_if_inserting()
  local client = clients[vim.api.nvim_get_current_buf()]
  if not (client and cursor.is_inserting()) then
    return stop_following()
  elseif not followed then
    vim.on_key(on_key, key_listener)
  end
  followed = client
  completion_plugins.offer(client)
end

--- Brings the ghost text and the borrowed keys into line with the menus.
local function refresh()
  ghost.draw()
  bindings.update()
end

local function request_suggestions()
  -- A macro would replay the Tab, not the word.
  local is_welcome = not cursor.is_before_text() and vim.fn.reg_recording() == ""
  if is_welcome then
    ghost.request(refresh)
  else
    ghost.clear()
  end
  local has_own_menu = settings.wants_unasked_menu() and not completion_plugins.active()
  menu.update(is_welcome and has_own_menu and has_typed_text(), refresh)
end

local function on_text_changed()
  local now = cursor.now()
  -- Opening a menu and moving in it count as changes.
  if not vim.deep_equal(now, last_change) and not menu.has_selection() then
    last_change = now
    request_suggestions()
  end
  refresh()
end

local function on_detach(buffer)
  if buffer == vim.api.nvim_get_current_buf() then
    stop_following()
  end
  documents.close(buffer)
  clients[buffer] = nil
  if not next(clients) then
    vim.api.nvim_del_augroup_by_name(GROUP)
  end
end

--- These are not local to the buffers, since :write with a first name would delete them.
local function create_autocommands()
  local group = vim.api.nvim_create_augroup(GROUP, {})
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, callback = callback })
  end
  local function while_following(callback)
    return function()
      follow_if_inserting()
      if followed then
        callback()
      end
    end
  end

  on({ "TextChangedI", "TextChangedP" }, while_following(on_text_changed))
  -- This comes before the screen is drawn, and after whatever other plugins have done.
  on("SafeState", while_following(refresh))
  on("CompleteChanged", vim.schedule_wrap(while_following(refresh)))
  on("CompleteDone", menu.on_completion_done)
  on("ModeChanged", follow_if_inserting) -- InsertLeave misses CTRL-C.
  on("BufLeave", stop_following)
  on("LspDetach", function(event)
    if clients[event.buf] and clients[event.buf].id == event.data.client_id then
      on_detach(event.buf)
    end
  end)
end

function M.attach(client, buffer)
  if not next(clients) then
    create_autocommands()
  end
  clients[buffer] = client
  documents.open(client, buffer)
end

return M
