-- The items that are actors, and what rises from one that is taken. lib/keen/prizes.lua has what they give.
local constants = require "lib/imported/constants"
local galaxy = require "lib/galaxy"
local prizes = require "lib/keen/prizes"
local sheets = require "lib/imported/sheets"

local routines = { shine = {} } -- each item's actions have its frames

local ENOUGH_AMMO = 5

actor "item" {
  sheet = sheets.item,
  group = "item", item = true, clip = "none", z = 2,
  start = "shine1",
  actions = galaxy.actions(routines, {
    -- Imported actions: item
  }),
}

for name, item in pairs(constants.items) do
  actor(name) {
    extends = "item",
    touch = function(self)
      prizes.item(name, self.x, self.y)
      self:kill()
    end,
    actions = { shine1 = { frames = item.frames[1] }, shine2 = { frames = item.frames[2] } },
  }
end

-- It is there only for a Keen who arrives short.
actor "spare_ammo" {
  extends = "ammo", item = false, always_awake = true,
  enter = function(self)
    if world.tick == 1 and world.vars.ammo >= ENOUGH_AMMO then self:kill() end
  end,
}

actor "bonus" {
  sheet = sheets.bonus,
  clip = "none", offscreen = "remove", z = 3,
  start = "rise",
  actions = galaxy.actions(routines, {
    -- Imported actions: bonus
  }),
}

actor "splash" {
  sheet = sheets.splash,
  clip = "none", offscreen = "remove", z = 3,
  start = "splash1",
  actions = galaxy.actions(routines, {
    -- Imported actions: splash
  }),
}
