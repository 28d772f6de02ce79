local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.look_left = {}
routines.face_keen = {}
routines.look_right = {}
routines.walk = {}
routines.peek_touch = {}
routines.bite_touch = {}

actor "wormouth" {
  sheet = sheets.wormouth,
  start = "walk",
  actions = galaxy.actions(routines, {
    -- Imported actions: wormouth
  }),
}
