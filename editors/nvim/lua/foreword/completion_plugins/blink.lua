-- blink.cmp. Its public functions do not tell who opened the menu or moved in it, so this looks inside.
local M = { name = "blink.cmp", ignores_asking_while_open = true }

-- More than the 6 points that its Rust matcher gives to an item that was often accepted.
local POINTS_A_RANK = 7

local function trigger()
  return package.loaded["blink.cmp.completion.trigger"]
end

function M.is_active()
  return trigger() ~= nil and require("blink.cmp.config").enabled()
end

function M.is_asking()
  return vim.tbl_get(trigger(), "context", "trigger", "initial_kind") == "manual"
end

function M.menu()
  local blink = require("blink.cmp")
  local row = blink.is_visible() and (blink.get_selected_item() or blink.get_items()[1])
  return row
      and {
        is_asked = M.is_asking(),
        is_chosen = blink.get_selected_item() ~= nil
          and require("blink.cmp.completion.list").is_explicitly_selected,
        is_ours = row.client_name == "foreword",
      }
    or nil
end

--- Without `providers`, it does nothing while its menu is open.
function M.open()
  require("blink.cmp").show({ providers = vim.tbl_get(trigger(), "context", "providers") })
end

--- Its public `hide` would wait until the next key has been handled.
function M.close()
  trigger().hide()
end

function M.accept()
  require("blink.cmp").select_and_accept()
end

--- It would keep an empty list, and give that to a writer who then asks at the same place.
function M.adapt(list)
  for rank, item in ipairs(list.items) do
    item.score_offset = (#list.items - rank) * POINTS_A_RANK
  end
  return #list.items > 0 and list or nil
end

return M
