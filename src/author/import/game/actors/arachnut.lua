local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.face_keen = {}
routines.touch = {}
routines.harmless_touch = {}

actor "arachnut" {
  sheet = sheets.arachnut,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: arachnut
  }),
}
