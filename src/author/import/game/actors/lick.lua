local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.hop = {}
routines.touch = {}
routines.flame_touch = {}
routines.land = {}

actor "lick" {
  sheet = sheets.lick,
  start = "hop3",
  actions = galaxy.actions(routines, {
    -- Imported actions: lick
  }),
}
