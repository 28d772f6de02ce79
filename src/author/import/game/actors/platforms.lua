local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.jets = {}
routines.wait = {}
routines.fall = {}
routines.rise = {}

actor "platform" {
  sheet = sheets.platform,
  vars = { heading = "up" },
  start = "move",
  actions = galaxy.actions(routines, {
    -- Imported actions: platform
  }),
}

actor "falling_platform" {
  sheet = sheets.falling_platform,
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: falling_platform
  }),
}

actor "blocker" { box = "object", visible = false, vars = { on = true } }
