local galaxy = require "lib/galaxy"
local constants = require "lib/imported/constants"
local sheets = require "lib/imported/sheets"

local routines = {}

routines.shine = {}

actor "item" {
  sheet = sheets.item,
  start = "shine1",
  actions = galaxy.actions(routines, {
    -- Imported actions: item
  }),
}

actor "bonus" {
  sheet = sheets.bonus,
  start = "rise",
  actions = galaxy.actions(routines, {
    -- Imported actions: bonus
  }),
}

actor "splash" {
  sheet = sheets.splash,
  start = "splash1",
  actions = galaxy.actions(routines, {
    -- Imported actions: splash
  }),
}

for name, item in pairs(constants.items) do
  actor(name) {
    extends = "item",
    actions = { shine1 = { frames = item.frames[1] }, shine2 = { frames = item.frames[2] } },
  }
end

actor "spare_ammo" { extends = "ammo" }
