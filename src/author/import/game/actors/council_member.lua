local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.maybe_pause = {}

actor "council_member" {
  sheet = sheets.council_member,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: council_member
  }),
}
