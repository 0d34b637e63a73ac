-- The subcommands of :Foreword.
local installer = require("foreword.installer")
local notify = require("foreword.notify")
local server = require("foreword.server")
local settings = require("foreword.settings")
local words = require("foreword.words")

local M = {}

--- A subcommand that switches Foreword to `choose(is_on)`, everywhere or in the current buffer.
local function switch(choose)
  return function(scope)
    if scope == "buffer" then
      vim.b.foreword_enabled = choose(settings.is_enabled(0))
    elseif scope then
      return notify(("expected `buffer` or nothing, not `%s`."):format(scope), "ERROR")
    else
      settings.set("enabled", choose(settings.is_enabled()))
      for _, buffer in ipairs(vim.api.nvim_list_bufs()) do
        vim.b[buffer].foreword_enabled = nil
      end
    end
    server.apply_settings()
    notify((settings.is_enabled(0) and "on" or "off") .. (scope and " in this buffer" or " everywhere"))
  end
end

local function set(name, ...)
  if not name then
    return notify(vim.inspect(settings.all()))
  end
  local text = table.concat({ ... }, " ")
  local is_json, value = pcall(vim.json.decode, text)
  if not is_json then
    value = text ~= "" and text or nil
  end
  settings.set(name, value)
  if name == "path" then
    server.restart()
  else
    server.apply_settings()
  end
end

-- stylua: ignore
local subcommands = {
  on = switch(function() return true end),
  off = switch(function() return false end),
  toggle = switch(function(is_on) return not is_on end),
  set = set,
  restart = server.restart,
  install = function() installer.install(server.restart) end,
  add = words.add,
  block = words.block,
  remove = words.remove,
  words = words.list,
}

local names = vim.fn.sort(vim.tbl_keys(subcommands))

function M.run(arguments)
  local subcommand = subcommands[arguments[1]]
  if subcommand then
    subcommand(unpack(arguments, 2))
  else
    notify("the subcommands are " .. table.concat(names, ", ") .. ".", "WARN")
  end
end

function M.complete(lead, line)
  local subcommand = line:match("^%S+%s+(%S+)%s")
  local takes_scope = vim.list_contains({ "on", "off", "toggle" }, subcommand)
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, lead)
  end, takes_scope and { "buffer" } or subcommand and {} or names)
end

return M
