-- Installs the server from this plugin's own checkout into Neovim's data folder.
local notify = require("foreword.notify")
local settings = require("foreword.settings")

local M = {}

local checkout = vim.fs.normalize(debug.getinfo(1, "S").source:sub(2) .. "/../../../../..")
local environment = vim.fs.joinpath(vim.fn.stdpath("data"), "foreword")
local scripts = vim.fs.joinpath(environment, vim.fn.has("win32") == 1 and "Scripts" or "bin")

M.program = vim.fs.joinpath(scripts, "foreword")

local function find_python()
  local is_recent = "import sys; sys.exit(sys.version_info < (3, 11))"
  local names = { "python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11" }
  return vim.iter(names):find(function(name)
    return vim.fn.executable(name) == 1 and vim.system({ name, "-I", "-c", is_recent }):wait().code == 0
  end)
end

---@return string[][]? commands Nothing if this machine has neither uv nor a recent Python.
local function commands_to_install(package)
  if vim.fn.executable("uv") == 1 then
    return {
      { "uv", "venv", "--allow-existing", "--python", ">=3.11", environment },
      { "uv", "pip", "install", "--compile-bytecode", "--reinstall", "--python", environment, package },
    }
  end
  local python = find_python()
  return python
    and {
      { python, "-m", "venv", environment },
      { vim.fs.joinpath(scripts, "python"), "-m", "pip", "install", package },
    }
end

local function run_in_turn(commands, on_success)
  local command = table.remove(commands, 1)
  if not command then
    return on_success()
  end
  local function on_exit(result)
    if result.code == 0 then
      run_in_turn(commands, on_success)
    else
      notify(("`%s` failed:\n%s%s"):format(table.concat(command, " "), result.stdout, result.stderr), "ERROR")
    end
  end
  -- Python and uv load code and configuration from the current folder, which may be a stranger's.
  vim.system(command, { cwd = checkout, text = true }, vim.schedule_wrap(on_exit))
end

function M.install(on_success)
  local wanted = settings.all()
  local commands = commands_to_install(checkout .. (wanted.neural and "[neural]" or ""))
  if not commands then
    return notify("install Python 3.11 or newer, or uv, and run :Foreword install again.", "ERROR")
  end
  if wanted.neural then
    table.insert(commands, { M.program, "model", "download", wanted.model })
  end
  notify("installing the server in the background…")
  run_in_turn(commands, function()
    notify("the server is installed.")
    on_success()
  end)
end

return M
