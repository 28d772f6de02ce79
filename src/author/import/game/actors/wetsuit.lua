local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.touch = {}

actor "wetsuit" {
  sheet = sheets.wetsuit,
  start = "lie",
  actions = galaxy.actions(routines, {
    -- Imported actions: wetsuit
  }),
}
