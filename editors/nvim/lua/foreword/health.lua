local menu = require("foreword.menu")
local server = require("foreword.server")
local settings = require("foreword.settings")

local M = {}

local function check_server()
  vim.health.start("Server")
  local program = server.program()
  if not program then
    return vim.health.error(server.why_missing())
  end
  local doctor = vim.system({ program, "doctor" }, { text = true }):wait(60000)
  local report = doctor.code == 0 and vim.health.ok or vim.health.error
  report(vim.trim(("%s doctor\n%s%s"):format(program, doctor.stdout, doctor.stderr)))
end

local function check_editor()
  vim.health.start("Editor")
  vim.health.info("vim.g.foreword = " .. vim.inspect(settings.all()))
  vim.health.info("The menu is drawn by " .. (menu.completion_plugin() or "Foreword"))
  if not settings.is_enabled() then
    vim.health.warn("Foreword is switched off.", "Run :Foreword on")
  end
  for _, client in ipairs(server.clients()) do
    vim.health.ok("Running for " .. (client.root_dir or "files outside any workspace"))
  end
end

function M.check()
  check_server()
  check_editor()
end

return M
