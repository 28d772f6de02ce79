local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.left_step = {}
routines.right_step = {}
routines.stand = {}
routines.read = {}
routines.look_up = {}
routines.look_down = {}
routines.run = {}
routines.line_up = {}
routines.go_through_door = {}
routines.press_switch = {}
routines.place_gem = {}
routines.air = {}
routines.bounce = {}
routines.pogo = {}
routines.pole = {}
routines.climb = {}
routines.slide = {}
routines.drop = {}
routines.hang = {}
routines.shoot = {}
routines.pull_up1 = {}
routines.pull_up2 = {}
routines.pull_up3 = {}
routines.pull_up4 = {}
routines.touch = {}
routines.held_touch = {}
routines.held_react = {}
routines.stand_react = {}
routines.run_react = {}
routines.air_react = {}
routines.pogo_react = {}
routines.slide_react = {}
routines.shot_fly = {}
routines.shot_react = {}

actor "hero" {
  sheet = sheets.keen,
  group = "hero",
  start = "stand",
  actions = galaxy.actions(routines, {
    -- Imported actions: keen
  }),
}

actor "shot" {
  sheet = sheets.shot,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: shot
  }),
}
