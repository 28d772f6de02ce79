-- The slug crawls about, and now and then leaves a deadly puddle.
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local SLIME_CHANCE = 16 -- in 256, at every second step

function routines.maybe_slime(self)
  if not creature.chance(SLIME_CHANCE) then return end
  creature.face_keen(self)
  self:set_action("slime")
  world.sound("slime")
end

function routines.leave_slime(self)
  world.spawn("slime", self.x, self.y)
end

local function stun(self)
  self.vx = self.dir
  creature.stun(self, creature.chance(128) and "stunned1" or "stunned2")
end

routines.touch = creature.target(stun, creature.kill)

actor "slug" {
  extends = "creature", sheet = sheets.slug,
  vars = { either_way = true },
  z = 2,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: slug
  }),
}

actor "slime" {
  extends = "creature", sheet = sheets.slime,
  clip = "none", offscreen = "remove",
  start = "puddle",
  actions = galaxy.actions(routines, {
    -- Imported actions: slime
  }),
}
