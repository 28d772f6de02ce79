local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.touch = {}

actor "mine" {
  sheet = sheets.mine,
  vars = { heading = "up" },
  start = "move",
  actions = galaxy.actions(routines, {
    -- Imported actions: mine
  }),
}
