-- The lick hops toward Keen, and breathes fire when he is near. Only the flame kills.
local boxes = require "lib/imported/boxes"
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local LONG_HOP_SPEED, SHORT_HOP_SPEED, LONG_HOP_BEYOND = 4, 2, 48
local FLAME_HEIGHT, FLAME_RIGHT_TO, FLAME_LEFT_TO = 16, 24, 32
local EXTRA_STUN_LIFT = 2

function routines.hop(self)
  local dx, dy = creature.to_keen(self, boxes.lick)
  self.dir = creature.sign(dx)
  if math.abs(dy) <= FLAME_HEIGHT and dx <= FLAME_RIGHT_TO and dx >= -FLAME_LEFT_TO then
    self:set_action("flame1")
    world.sound("lick_flame")
  elseif math.abs(dx) > LONG_HOP_BEYOND then
    self.vx, self.vy = self.dir * LONG_HOP_SPEED, constants.lick_long_hop
  else
    self.vx, self.vy = self.dir * SHORT_HOP_SPEED, constants.lick_short_hop
  end
end

routines.land = creature.on_floor(function(self)
  self.vx = 0
  self:set_action("hop4")
end)

local function stun(self)
  creature.stun(self, "stunned1")
  self.vy = self.vy - EXTRA_STUN_LIFT
end

routines.touch = creature.target(stun)
routines.flame_touch = creature.lunge(boxes.lick, stun)

actor "lick" {
  extends = "creature", sheet = sheets.lick,
  gravity = true, z = 2,
  start = "hop3",
  actions = galaxy.actions(routines, {
    -- Imported actions: lick
  }),
}
