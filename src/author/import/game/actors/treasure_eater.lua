local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.choose_jump = {}
routines.teleport = {}
routines.touch = {}
routines.jump_react = {}

actor "treasure_eater" {
  sheet = sheets.treasure_eater,
  start = "stand1",
  actions = galaxy.actions(routines, {
    -- Imported actions: treasure_eater
  }),
}

actor "crumbs" {
  sheet = sheets.crumbs,
  start = "rise1",
  actions = galaxy.actions(routines, {
    -- Imported actions: crumbs
  }),
}
