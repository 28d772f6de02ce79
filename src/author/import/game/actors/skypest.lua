local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.fly = {}
routines.fly_touch = {}
routines.rest_touch = {}
routines.take_off = {}
routines.fly_react = {}

actor "skypest" {
  sheet = sheets.skypest,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: skypest
  }),
}
