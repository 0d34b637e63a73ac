-- Finds and runs programs, but none from the current folder, which may be a stranger's.
local environments = require("foreword.environments")
local settings = require("foreword.settings")

local M = {}

local PATIENCE_MS = 60000

local function folder_of(path)
  return vim.fs.dirname(vim.fs.normalize(path))
end

--- exepath() alone looks in the current folder: first on Windows, and anywhere if $PATH has "." in it.
---@param name string A bare name, or an absolute path.
---@return string?
function M.find(name)
  local places = { name }
  if not name:find("[/\\]") then
    local separator = vim.fn.has("win32") == 1 and ";" or ":"
    places = vim.tbl_map(function(folder)
      return folder:gsub('"', "") .. "/" .. name
    end, vim.split(vim.env.PATH or "", separator, { trimempty = true }))
  end
  for _, place in ipairs(places) do
    local program = vim.fn.isabsolutepath(place) == 1 and vim.fn.exepath(place) or ""
    if program ~= "" and folder_of(program) == folder_of(place) then -- It takes "/uv" for a bare name.
      return program
    end
  end
end

--- The program named by the `path` setting, else the one on PATH, else the one from `:Foreword install`.
---@return string?
function M.server()
  local chosen = settings.path()
  if chosen then
    return M.find(vim.startswith(chosen, ".") and chosen or vim.fs.normalize(chosen))
  end
  return M.find("foreword") or M.find(environments.script(environments.current(), "foreword"))
end

function M.why_no_server()
  local chosen = settings.path()
  return chosen and ("%s is not the full path of a program. Correct `path` in vim.g.foreword."):format(chosen)
    or "the server is not installed. Run :Foreword install"
end

---@return boolean succeeded
---@return string output After a failure, with the errors.
function M.run(command)
  local has_started, process = pcall(vim.system, command, { text = true })
  if not has_started then
    return false, ("%s cannot start. Run :Foreword install"):format(command[1])
  end
  local result = process:wait(PATIENCE_MS)
  return result.code == 0, vim.trim(result.stdout .. (result.code == 0 and "" or result.stderr))
end

return M
