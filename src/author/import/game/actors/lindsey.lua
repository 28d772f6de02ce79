local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.bob = {}

actor "lindsey" {
  sheet = sheets.lindsey,
  start = "float1",
  actions = galaxy.actions(routines, {
    -- Imported actions: lindsey
  }),
}
