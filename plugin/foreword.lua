-- Plugin managers load only a repository's root, and the Neovim plugin is in editors/nvim.
local plugin = vim.fs.normalize(debug.getinfo(1, "S").source:sub(2) .. "/../../editors/nvim")
vim.opt.runtimepath:append(plugin)
dofile(plugin .. "/plugin/foreword.lua")
