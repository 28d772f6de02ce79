local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.float = {}
routines.throw = {}
routines.rest = {}
routines.touch = {}
routines.fireball_react = {}
routines.bob = {}
routines.float_react = {}

actor "berkeloid" {
  sheet = sheets.berkeloid,
  start = "float1",
  actions = galaxy.actions(routines, {
    -- Imported actions: berkeloid
  }),
}

actor "fireball" {
  sheet = sheets.fireball,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: fireball
  }),
}
