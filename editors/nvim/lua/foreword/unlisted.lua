-- Notices the buffers that vim.lsp.enable passes over: code, and prose whose file type is not on its list.
local M = {}

function M.watch(is_on)
  local group = vim.api.nvim_create_augroup("foreword.unlisted", {})
  if is_on then
    vim.api.nvim_create_autocmd({ "FileType", "BufRead", "BufNewFile" }, {
      group = group,
      callback = vim.schedule_wrap(function(event)
        require("foreword.server").attach_unlisted(event.buf)
      end),
    })
  end
end

return M
