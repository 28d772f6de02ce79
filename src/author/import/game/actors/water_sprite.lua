local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.float = {}
routines.aim = {}
routines.fire = {}

actor "water_sprite" {
  sheet = sheets.water_sprite,
  start = "float",
  actions = galaxy.actions(routines, {
    -- Imported actions: water_sprite
  }),
}

actor "water_bolt" {
  sheet = sheets.water_bolt,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: water_bolt
  }),
}
