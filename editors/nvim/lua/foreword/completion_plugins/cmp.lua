-- nvim-cmp, with cmp-nvim-lsp as its source. Its public functions first wait for pending work, which is
-- too slow for every key, so this looks inside.
local cursor = require("foreword.cursor")

local M = { name = "nvim-cmp" }

local asked_word ---@type string?

local function is_ours(entry)
  return vim.tbl_get(entry, "source", "source", "client", "name") == "foreword"
end

function M.is_active()
  local config = package.loaded["cmp"] and require("cmp.config")
  return config and config.enabled() and config.get_source_config("nvim_lsp") ~= nil
end

function M.is_asking(context)
  local goes_on = context.triggerKind ~= vim.lsp.protocol.CompletionTriggerKind.Invoked
  local is_manual = require("cmp").core.context:get_reason() == "manual"
  local word = cursor.word_id()
  asked_word = (is_manual or (goes_on and word == asked_word)) and word or nil
  return asked_word ~= nil
end

function M.menu()
  local view = require("cmp").core.view
  local row = view:visible() and (view:get_selected_entry() or view:get_first_entry())
  return row
      and {
        is_asked = asked_word == cursor.word_id(),
        is_chosen = view:get_active_entry() ~= nil,
        is_ours = is_ours(row),
      }
    or nil
end

function M.open()
  require("cmp").complete()
end

function M.close()
  require("cmp").close()
end

--- nvim-cmp would make a row one step of undo with all that was typed before it.
local function end_undo_step()
  vim.go.undolevels = vim.go.undolevels
end

function M.accept()
  if not require("cmp").get_active_entry() then
    end_undo_step()
  end
  require("cmp").confirm({ select = true })
end

local function end_asking()
  asked_word = nil
end

local stop_listening = function() end

--- cmp-nvim-lsp looks for servers only as Insert mode begins, and this one may have come later.
function M.welcome()
  pcall(vim.api.nvim_exec_autocmds, "InsertEnter", { group = "cmp_nvim_lsp", modeline = false })
  stop_listening()
  stop_listening = require("cmp").event:on("confirm_done", end_asking)
end

--- Its own comparators put nearby and recent words before the server's order.
local function in_our_order(first, second)
  if is_ours(first) and is_ours(second) then
    return first.completion_item.sortText < second.completion_item.sortText
  elseif is_ours(first) or is_ours(second) then
    return is_ours(first)
  end
end

function M.adapt(list)
  if asked_word then
    end_undo_step()
  end
  local comparators = require("cmp").get_config().sorting.comparators
  if #list.items > 0 and comparators[1] ~= in_our_order then
    table.insert(comparators, 1, in_our_order)
  end
  return list
end

return M
