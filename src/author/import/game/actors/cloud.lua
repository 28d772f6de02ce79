local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.chase = {}
routines.line_up = {}
routines.react = {}
routines.strike = {}
routines.wake = {}

actor "cloud" {
  sheet = sheets.cloud,
  start = "sleep",
  actions = galaxy.actions(routines, {
    -- Imported actions: cloud
  }),
}

actor "lightning" {
  sheet = sheets.lightning,
  start = "flash1",
  actions = galaxy.actions(routines, {
    -- Imported actions: lightning
  }),
}
