-- The settings are the table `vim.g.foreword`, which can be set before the plugin has loaded.
local filetypes = require("foreword.filetypes")

local M = {}

function M.all()
  return vim.g.foreword or {}
end

function M.set(name, value)
  local all = M.all()
  all[name] = value
  vim.g.foreword = all
end

---@return string?
function M.path()
  local path = M.all().path
  return path ~= "" and path or nil
end

local function is_code_switched_on(buffer)
  return vim.b[buffer].foreword_switch and filetypes.is_code(buffer)
end

--- The server checks these, so their names and defaults are not repeated here.
function M.for_server()
  local all = M.all()
  all.enabled, all.path = nil, nil
  if vim.iter(vim.api.nvim_list_bufs()):any(is_code_switched_on) then
    all.comments = true -- It is sent no other code.
  end
  return next(all) and all or vim.empty_dict()
end

function M.wants_unasked_menu()
  local show = M.all().show
  return show == "menu" or show == "both"
end

local function is_false(value)
  return value == false or value == 0 -- Vimscript says 0.
end

--- Why Foreword is off in a buffer or, without one, in general. Only the writer's command for one buffer
--- beats "off everywhere".
---@return string?
function M.why_off(buffer)
  local variables = buffer and vim.b[buffer] or {}
  if variables.foreword_switch ~= nil then
    return not variables.foreword_switch and "It is switched off in this buffer. Run :Foreword on buffer"
      or nil
  elseif is_false(M.all().enabled) then
    return "It is switched off everywhere. Run :Foreword on"
  elseif is_false(variables.foreword_enabled) then
    return "b:foreword_enabled is false. Run :Foreword on buffer"
  elseif buffer and M.all().comments ~= true and filetypes.is_code(buffer) then
    return "This is code. For its comments, run :Foreword on buffer, or set `comments`."
  end
end

--- Switches Foreword in a buffer or, without one, everywhere.
function M.switch(is_on, buffer)
  if buffer then
    vim.b[buffer].foreword_switch = is_on
    return
  end
  M.set("enabled", is_on)
  for _, each in ipairs(vim.api.nvim_list_bufs()) do
    vim.b[each].foreword_switch = nil
  end
end

return M
