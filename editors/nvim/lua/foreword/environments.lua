-- The two folders that installs take turns in, so that the one in use is never touched. A Python
-- environment cannot be built in one place and moved to another.
local M = {}

local data = vim.fn.stdpath("data")
local first, second = vim.fs.joinpath(data, "foreword"), vim.fs.joinpath(data, "foreword-2")
local second_is_current = vim.fs.joinpath(second, "current")

function M.current()
  return vim.uv.fs_stat(second_is_current) and second or first
end

function M.spare()
  return M.current() == first and second or first
end

function M.make_current(environment)
  if environment == second then
    vim.fn.writefile({}, second_is_current)
  else
    vim.fn.delete(second_is_current)
  end
end

function M.script(environment, name)
  return vim.fs.joinpath(environment, vim.fn.has("win32") == 1 and "Scripts" or "bin", name)
end

return M
