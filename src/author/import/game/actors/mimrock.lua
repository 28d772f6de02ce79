local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.watch = {}
routines.sneak = {}
routines.touch = {}
routines.leap_touch = {}
routines.leap_react = {}
routines.land_react = {}

actor "mimrock" {
  sheet = sheets.mimrock,
  start = "sit",
  actions = galaxy.actions(routines, {
    -- Imported actions: mimrock
  }),
}
