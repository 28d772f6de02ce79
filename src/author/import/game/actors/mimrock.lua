-- The mimrock passes for a rock. It sneaks up while Keen's back is turned, and kills only as it leaps.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local SEES_HEIGHT, SNEAKS_BEYOND, LEAPS_WITHIN = 80, 48, 64
local LEAP_SPEED, LEAP_LIFT, REBOUND = 2.5, -5, -2

-- How far Keen is to the right, if he is near its level and has his back to it.
local function to_keens_back(self)
  if math.abs(creature.to_keens_feet(self)) > SEES_HEIGHT then return nil end
  local dx = creature.to_keen(self, boxes.mimrock)
  return world.hero.dir == creature.sign(dx) and dx or nil
end

function routines.watch(self)
  local dx = to_keens_back(self)
  if not dx or math.abs(dx) <= SNEAKS_BEYOND then return end
  self.dir = creature.sign(dx)
  self:set_action("sneak1")
end

function routines.sneak(self)
  local dx = to_keens_back(self)
  if not dx or dx * self.dir < 0 then
    self:set_action("sit")
  elseif math.abs(dx) <= LEAPS_WITHIN then
    self.vx, self.vy = self.dir * LEAP_SPEED, LEAP_LIFT
    self:set_action("leap1")
  end
end

routines.leap_react = creature.on_floor(function(self)
  self.vy = REBOUND
  self:set_action("land")
  world.sound("bump")
end)

routines.land_react = creature.on_floor(function(self)
  self.vx = 0
  self:set_action("sit")
  world.sound("bump")
end)

local function stun(self)
  creature.stun(self, "stunned1")
end

routines.touch = creature.target(stun)
routines.leap_touch = creature.target(stun, creature.kill)

actor "mimrock" {
  extends = "creature", sheet = sheets.mimrock,
  z = 3,
  start = "sit",
  actions = galaxy.actions(routines, {
    -- Imported actions: mimrock
  }),
}
