---@param level? "INFO"|"WARN"|"ERROR"
return function(message, level)
  vim.notify("Foreword: " .. message, vim.log.levels[level or "INFO"])
end
