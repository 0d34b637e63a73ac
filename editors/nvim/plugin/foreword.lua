if vim.g.loaded_foreword then
  return
end
vim.g.loaded_foreword = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("Foreword needs Neovim 0.11 or newer.", vim.log.levels.ERROR)
  return
end

vim.api.nvim_create_user_command("Foreword", function(call)
  require("foreword.commands").run(call.fargs)
end, {
  nargs = "*",
  desc = "Control next-word completion",
  complete = function(lead, line)
    return require("foreword.commands").complete(lead, line)
  end,
})

for _, action in ipairs({ "accept", "accept-word", "dismiss", "suggest" }) do
  vim.keymap.set("i", ("<Plug>(foreword-%s)"):format(action), function()
    require("foreword.actions")[action:gsub("-", "_")]()
  end, { desc = "Foreword: " .. action })
end

vim.lsp.enable("foreword")
require("foreword.unlisted").watch(true)
