local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.lose = {}
routines.hunt = {}
routines.eat = {}
routines.go_back = {}
routines.burp = {}
routines.rise = {}
routines.touch = {}
routines.react = {}
routines.follow = {}

actor "dopefish" {
  sheet = sheets.dopefish,
  start = "swim1",
  actions = galaxy.actions(routines, {
    -- Imported actions: dopefish
  }),
}

actor "schoolfish" {
  sheet = sheets.schoolfish,
  start = "swim1",
  actions = galaxy.actions(routines, {
    -- Imported actions: schoolfish
  }),
}

actor "eaten_keen" {
  sheet = sheets.eaten_keen,
  start = "eaten1",
  actions = galaxy.actions(routines, {
    -- Imported actions: eaten_keen
  }),
}

actor "bubble" {
  sheet = sheets.bubble,
  start = "big1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bubble
  }),
}
