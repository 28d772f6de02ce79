-- The mushroom bounces on the spot: low, low and high. Shots do nothing to it.
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local LOW_BOUNCE, HIGH_BOUNCE = -5, -8.5

routines.face_keen = { think = creature.face_keen, gravity = galaxy.routines.weak_gravity.gravity }

routines.touch = creature.target(nil, creature.kill)

routines.bounce = creature.on_floor(function(self)
  self.bounces = self.bounces + 1
  if self.bounces == constants.mushroom_bounces then
    self.bounces, self.vy = 0, HIGH_BOUNCE
    world.sound("bounce")
  else
    self.vy = LOW_BOUNCE
    world.sound("hop")
  end
end)

actor "mushroom" {
  extends = "creature", sheet = sheets.mushroom,
  vars = { bounces = 0 },
  start = "bounce1",
  actions = galaxy.actions(routines, {
    -- Imported actions: mushroom
  }),
}
