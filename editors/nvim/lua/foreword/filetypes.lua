-- Which buffers hold prose, and which hold code.
local M = {}

-- stylua: ignore
M.PROSE = {
  "markdown", "pandoc", "quarto", "rmd", "mdx",
  "tex", "plaintex", "rnoweb", "typst", "rst", "org", "asciidoc", "asciidoctor",
  "text", "gitcommit", "mail",
}

--- Neovim has no file type for some formats, such as MDX, and may take such a file for `conf`.
---@return string[]
local function names_of(buffer)
  local filetype = vim.bo[buffer].filetype
  local names = vim.split(filetype, ".", { plain = true })
  if filetype == "" or filetype == "conf" then
    table.insert(names, vim.fn.fnamemodify(vim.api.nvim_buf_get_name(buffer), ":e"))
  end
  return { filetype, unpack(names) }
end

local function is_among(filetypes, buffer)
  return vim.iter(names_of(buffer)):any(function(name)
    return vim.list_contains(filetypes, name)
  end)
end

--- The writer may have changed the list.
function M.served()
  return vim.lsp.config.foreword.filetypes or M.PROSE
end

function M.is_prose(buffer)
  return is_among(M.served(), buffer)
end

--- The server knows the languages, so any other file type counts.
function M.is_code(buffer)
  return vim.bo[buffer].filetype ~= "" and not M.is_prose(buffer) and not is_among(M.PROSE, buffer)
end

return M
