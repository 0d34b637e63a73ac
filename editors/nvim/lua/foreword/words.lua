-- The writer's lists of added and blocked words.
local notify = require("foreword.notify")
local programs = require("foreword.programs")

local M = {}

--- Unlike <cword>, this takes in the apostrophe of "O’Brien" and the hyphen of "well-known".
local function word_at_cursor()
  local word = [=[\%([[:lower:][:upper:][:digit:]]\|[^\x00-\xff’]\&\k\)\+]=]
  local around_cursor = ([[\%%<%dc%s\%%(['’-]%s\)*\%%>%dc]]):format(
    vim.fn.col(".") + 1,
    word,
    word,
    vim.fn.col(".") - 1
  )
  return vim.fn.matchstr(vim.api.nvim_get_current_line(), around_cursor)
end

--- The command line works while Foreword is off, and running servers follow it at once.
local function run(arguments, on_output)
  local program = programs.server()
  if not program then
    return notify.warn(programs.why_no_server())
  end
  local succeeded, output = programs.run({ program, "words", unpack(arguments) })
  if succeeded then
    on_output(output)
  else
    notify.error(output)
  end
end

for action, done in pairs({ add = "added", block = "blocked", remove = "removed" }) do
  M[action] = function(...)
    local word = ... and table.concat({ ... }, " ") or word_at_cursor()
    if word == "" then
      return notify.warn("there is no word at the cursor.")
    end
    run({ action, "--", word }, function()
      notify.info(("%s “%s”."):format(done, word))
    end)
  end
end

--- Shows both lists in the quickfix window, from where a word's file can be opened.
function M.list()
  run({ "list", "--json" }, function(output)
    local lists, items = vim.json.decode(output), {}
    for _, name in ipairs({ "added", "blocked" }) do
      for _, word in ipairs(lists[name].words) do
        table.insert(items, { filename = lists[name].path, module = name, text = word })
      end
    end
    if #items == 0 then
      return notify.info("no word is added or blocked.")
    end
    vim.fn.setqflist({}, " ", { title = "Foreword's word lists", items = items })
    vim.cmd.copen()
  end)
end

return M
