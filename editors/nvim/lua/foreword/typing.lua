-- What happens as the writer types: when suggestions are asked for, and how they are accepted.
local cursor = require("foreword.cursor")
local ghost = require("foreword.ghost")
local keys = require("foreword.keys")
local menu = require("foreword.menu")

local M = {}

local last_change ---@type foreword.Cursor?
local has_typed, has_accepted = false, false

--- Feeding keys, unlike editing the buffer, keeps undo, `.` and 'textwidth' working.
local function accept_by_typing(text)
  has_accepted = true
  menu.close()
  vim.api.nvim_feedkeys(text, "in", true)
  return true
end

local function press(key_names)
  has_accepted = true
  vim.api.nvim_feedkeys(vim.keycode(key_names), "in", false)
  return true
end

--- Accepts the selected menu item, else the ghost text, else the first menu item.
---@return boolean accepted
function M.accept()
  if menu.has_selection() then
    return menu.is_open() and press("<C-y>")
  elseif ghost.text() then
    return accept_by_typing(ghost.text())
  end
  return menu.is_open() and press("<C-n><C-y>")
end

---@return boolean accepted
function M.accept_word()
  local word = (ghost.text() or ""):match("^%s*%S+")
  return word ~= nil and accept_by_typing(word)
end

local function update_keys()
  if ghost.text() or menu.is_open() then
    keys.borrow({
      { key = "<Tab>", plug = "<Plug>(foreword-accept)", action = M.accept },
      { key = "<C-Right>", plug = "<Plug>(foreword-accept-word)", action = M.accept_word },
    })
  else
    keys.give_back()
  end
end

function M.suggest()
  menu.open(update_keys)
end

function M.dismiss()
  cursor.drop_replies()
  ghost.clear()
  menu.close()
  keys.give_back()
end

local function on_text_changed()
  local now = cursor.now()
  local wants_menu = (has_typed or menu.is_open()) and not has_accepted
  has_typed, has_accepted = false, false
  if vim.deep_equal(now, last_change) then
    return -- Opening a menu counts as a change.
  end
  last_change = now
  if menu.has_selection() then
    return ghost.clear()
  elseif cursor.is_before_text() or vim.fn.reg_recording() ~= "" then
    return M.dismiss() -- A macro would replay the Tab, not the word.
  end
  ghost.redraw()
  ghost.request(update_keys)
  if wants_menu then
    menu.update(update_keys)
  end
end

local function on_leaving()
  last_change = nil
  M.dismiss()
end

function M.attach(client, buffer)
  local group = vim.api.nvim_create_augroup("foreword.typing." .. buffer, {})
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buffer, callback = callback })
  end

  -- With any other value, the menu inserts its first item unasked or lets Enter accept it.
  local completeopt = vim.bo[buffer].completeopt
  vim.bo[buffer].completeopt = "menuone,noselect"

  on("InsertCharPre", function()
    has_typed = true
  end)
  on({ "TextChangedI", "TextChangedP" }, on_text_changed)
  on("CursorMovedI", ghost.redraw)
  on("BufLeave", on_leaving)
  on("ModeChanged", function() -- InsertLeave misses CTRL-C.
    if not cursor.is_inserting() then
      on_leaving()
    end
  end)
  on("LspDetach", function(event)
    if event.data.client_id == client.id then
      on_leaving()
      vim.bo[buffer].completeopt = completeopt
      vim.api.nvim_del_augroup_by_id(group)
    end
  end)
end

return M
