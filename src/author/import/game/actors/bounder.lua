local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.touch = {}
routines.bounce = {}

actor "bounder" {
  sheet = sheets.bounder,
  start = "bounce1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bounder
  }),
}
