-- Installs the server from this plugin's own checkout into Neovim's data folder.
local environments = require("foreword.environments")
local notify = require("foreword.notify")
local programs = require("foreword.programs")
local settings = require("foreword.settings")

local M = {}

local ANSWER_PATIENCE_MS = 120000

local checkout = vim.fs.normalize(debug.getinfo(1, "S").source:sub(2) .. "/../../../../..")
local is_installing = false

local function find_python()
  local is_recent = "import sys; sys.exit(sys.version_info < (3, 11))"
  local names = { "python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11" }
  return vim.iter(names):map(programs.find):find(function(python)
    return (programs.run({ python, "-I", "-c", is_recent }))
  end)
end

---@return string[][]? commands Nothing if this machine has neither uv nor a recent Python.
local function commands_to_install(package, environment)
  local uv = programs.find("uv")
  if uv then
    return {
      { uv, "venv", "--allow-existing", "--python", ">=3.11", environment },
      { uv, "pip", "install", "--compile-bytecode", "--reinstall", "--python", environment, package },
    }
  end
  local python = find_python()
  return python
    and {
      { python, "-m", "venv", environment },
      { environments.script(environment, "python"), "-m", "pip", "install", package },
    }
end

---@param on_done fun(failure: string?)
local function run_in_turn(commands, on_done)
  local command = commands[1]
  if not command then
    return on_done()
  end
  local function fail(output)
    on_done(("`%s` failed:\n%s"):format(table.concat(command, " "), output))
  end
  local function on_exit(result)
    if result.code == 0 and result.signal == 0 then
      run_in_turn(vim.list_slice(commands, 2), on_done)
    else
      fail(result.stdout .. result.stderr)
    end
  end
  -- Python and uv load code and configuration from the current folder, which may be a stranger's.
  local has_started, why =
    pcall(vim.system, command, { cwd = checkout, text = true }, vim.schedule_wrap(on_exit))
  if not has_started then
    fail(why)
  end
end

--- Starts the program as a server, and has it load its engine.
---@param on_done fun(failure: string?)
local function try_out(program, on_done)
  local failure = ("`%s serve` gave no answer."):format(program) ---@type string?
  local on_exit = vim.schedule_wrap(function()
    on_done(failure)
  end)
  local has_started, rpc = pcall(
    vim.lsp.rpc.start,
    { program, "serve" },
    { on_exit = on_exit },
    { cwd = checkout }
  )
  if not has_started then
    return on_done(failure)
  end
  local timeout = vim.defer_fn(rpc.terminate, ANSWER_PATIENCE_MS)
  rpc.request("initialize", { capabilities = vim.empty_dict() }, function()
    rpc.request("workspace/executeCommand", { command = "foreword.status" }, function(refusal)
      failure = refusal and ("`%s serve` failed: %s"):format(program, refusal.message)
      timeout:close()
      rpc.terminate()
    end)
  end)
end

local function download_model(program, model, on_success)
  local command = vim.list_extend({ program, "model", "download" }, model and { "--", model } or {})
  run_in_turn({ command }, function(failure)
    if failure then
      notify.unasked("the model is not downloaded. " .. failure)
    end
    on_success()
  end)
end

function M.install(on_success)
  if is_installing then
    return notify.warn("the server is being installed.")
  end
  local wanted, environment = settings.all(), environments.spare()
  local program = environments.script(environment, "foreword")
  local commands = commands_to_install(checkout .. (wanted.neural and "[neural]" or ""), environment)
  if not commands then
    return notify.error("install Python 3.11 or newer, or uv, and run :Foreword install again.")
  end

  local function succeed()
    is_installing = false
    notify.unasked("the server is installed.", "info")
    on_success()
  end

  local function conclude(failure)
    if failure then
      is_installing = false
      vim.fn.delete(environment, "rf")
      return notify.unasked("the install failed, and changed nothing. " .. failure)
    end
    environments.make_current(environment)
    if wanted.neural then
      download_model(program, wanted.model, succeed)
    else
      succeed()
    end
  end

  is_installing = true
  notify.info("installing the server in the background…")
  vim.fn.delete(environment, "rf")
  run_in_turn(commands, function(failure)
    if failure then
      conclude(failure)
    else
      try_out(program, conclude)
    end
  end)
end

return M
