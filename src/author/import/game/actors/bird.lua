local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.recover = {}
routines.hatch = {}
routines.walk = {}
routines.fly = {}
routines.touch = {}
routines.harmless_touch = {}
routines.walk_react = {}
routines.drop_react = {}
routines.chip_react = {}
routines.fly_react = {}

actor "egg" {
  sheet = sheets.egg,
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: egg
  }),
}

actor "egg_chip" {
  sheet = sheets.egg_chip,
  start = "chip1",
  actions = galaxy.actions(routines, {
    -- Imported actions: egg_chip
  }),
}

actor "bird" {
  sheet = sheets.bird,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bird
  }),
}
