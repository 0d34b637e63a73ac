-- The writer's lists of added and blocked words, which the server keeps.
local notify = require("foreword.notify")
local server = require("foreword.server")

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

local function execute(action, arguments, on_result)
  local client = server.clients(0)[1] or server.clients()[1]
  if not client then
    return notify("the server is not running. See :checkhealth foreword", "WARN")
  end
  local params = { command = "foreword.words." .. action, arguments = arguments }
  client:request("workspace/executeCommand", params, function(failure, result)
    if failure then
      notify(failure.message, "ERROR")
    else
      on_result(result)
    end
  end)
end

for action, done in pairs({ add = "added", block = "blocked", remove = "removed" }) do
  M[action] = function(word)
    word = word or word_at_cursor()
    if word == "" then
      return notify("there is no word at the cursor.", "WARN")
    end
    execute(action, { word }, function()
      notify(("%s “%s”."):format(done, word))
    end)
  end
end

--- Shows both lists in the quickfix window, from where a word's file can be opened.
function M.list()
  execute("list", {}, function(lists)
    local items = {}
    for _, name in ipairs({ "added", "blocked" }) do
      for _, word in ipairs(lists[name].words) do
        table.insert(items, { filename = lists[name].path, module = name, text = word })
      end
    end
    if #items == 0 then
      return notify("no word is added or blocked.")
    end
    vim.fn.setqflist({}, " ", { title = "Foreword's word lists", items = items })
    vim.cmd.copen()
  end)
end

return M
