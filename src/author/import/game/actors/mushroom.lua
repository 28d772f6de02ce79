local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.face_keen = {}
routines.touch = {}
routines.bounce = {}

actor "mushroom" {
  sheet = sheets.mushroom,
  start = "bounce1",
  actions = galaxy.actions(routines, {
    -- Imported actions: mushroom
  }),
}
