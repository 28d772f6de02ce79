local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.fire = {}

actor "dart_gun" {
  box = "object", visible = false,
  vars = { heading = "up" },
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: dart_gun
  }),
}

actor "dart" {
  sheet = sheets.dart,
  start = "level1",
  actions = galaxy.actions(routines, {
    -- Imported actions: dart
  }),
}
