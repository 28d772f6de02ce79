local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.dive = {}
routines.leave = {}
routines.touch = {}
routines.react = {}

actor "diving_keen" {
  sheet = sheets.diving_keen,
  group = "hero",
  start = "dive1",
  actions = galaxy.actions(routines, {
    -- Imported actions: diving_keen
  }),
}
