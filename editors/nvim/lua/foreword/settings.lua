-- The settings are the table `vim.g.foreword`, which can be set before the plugin has loaded.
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

--- The server checks these, so their names and defaults are not repeated here.
function M.for_server()
  local all = M.all()
  all.enabled, all.path = nil, nil
  return next(all) and all or vim.empty_dict()
end

--- Whether Foreword is on in a buffer or, without one, in general.
function M.is_enabled(buffer)
  local enabled = buffer and vim.b[buffer].foreword_enabled
  if enabled == nil then
    enabled = M.all().enabled
  end
  return enabled ~= false and enabled ~= 0 -- Vimscript says 0.
end

return M
