local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.maybe_slime = {}
routines.leave_slime = {}
routines.touch = {}

actor "slug" {
  sheet = sheets.slug,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: slug
  }),
}

actor "slime" {
  sheet = sheets.slime,
  start = "puddle",
  actions = galaxy.actions(routines, {
    -- Imported actions: slime
  }),
}
