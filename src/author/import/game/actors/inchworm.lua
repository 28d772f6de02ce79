local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.face_keen = {}
routines.gather = {}
routines.foot_touch = {}

actor "smoke" {
  sheet = sheets.smoke,
  start = "puff1",
  actions = galaxy.actions(routines, {
    -- Imported actions: smoke
  }),
}

actor "inchworm" {
  sheet = sheets.inchworm,
  start = "inch1",
  actions = galaxy.actions(routines, {
    -- Imported actions: inchworm
  }),
}

actor "foot" {
  sheet = sheets.foot,
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: foot
  }),
}
