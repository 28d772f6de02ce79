local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.stand = {}
routines.walk = {}
routines.ride = {}
routines.swim = {}
routines.throw_flag = {}
routines.fly_flag = {}
routines.plant_flag = {}
routines.miragia1 = {}
routines.miragia2 = {}
routines.miragia3 = {}
routines.miragia4 = {}
routines.miragia5 = {}
routines.miragia6 = {}
routines.miragia7 = {}
routines.miragia8 = {}

actor "map_keen" {
  sheet = sheets.map_keen,
  group = "hero",
  start = "stand",
  actions = galaxy.actions(routines, {
    -- Imported actions: map_keen
  }),
}

actor "flag" {
  sheet = sheets.flag,
  start = "wave1",
  actions = galaxy.actions(routines, {
    -- Imported actions: flag
  }),
}

actor "miragia" {
  box = "object", visible = false,
  start = "gone",
  actions = galaxy.actions(routines, {
    -- Imported actions: miragia
  }),
}

actor "entrance" { box = "object", visible = false, vars = { level = "" } }
actor "gate" { box = "object", visible = false, vars = { level = "" } }
actor "flagpole" { box = "object", visible = false, vars = { level = "" } }
