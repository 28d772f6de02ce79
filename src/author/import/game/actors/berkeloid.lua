-- The berkeloid floats along and throws fire. Shots do nothing to it.
local boxes = require "lib/imported/boxes"
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local FACE_CHANCE, THROW_CHANCE, AIMED_THROW_CHANCE = 32, 8, 64 -- in 256
local AIM_HEIGHT = 16
local FIRE_SPEED, FIRE_LIFT = 6, -1
local SKIPS_AFTER_THROW = 4
local BOB_HEIGHT = 16

function routines.float(self)
  if creature.chance(FACE_CHANCE) then creature.face_keen(self) end
  local dx, dy = creature.to_keen(self, boxes.berkeloid)
  local has_aim = dx * self.dir > 0 and math.abs(dy) <= AIM_HEIGHT
  if creature.chance(THROW_CHANCE) or has_aim and creature.chance(AIMED_THROW_CHANCE) then self:set_action("throw1") end
end

function routines.throw(self)
  local fire = creature.spawn(self, boxes.berkeloid, "fireball", self.dir > 0 and 32 or -16, 8)
  if not fire then return end
  if world.solid_at(fire.x, fire.y - 1) then fire.x = self.x end
  fire.vx, fire.vy = self.dir * FIRE_SPEED, FIRE_LIFT
  world.sound("berkeloid_throw")
end

function routines.rest(self)
  self.skips = SKIPS_AFTER_THROW
end

routines.touch = creature.target(nil, creature.kill)

routines.fireball_react = creature.on_floor(function(self)
  self.vx = 0
  self:set_action("burn1")
  world.sound("fireball_land")
end)

-- Only its picture bobs. Its box stays on the floor.
local function bob(self)
  self.bob = (self.bob + math.abs(constants.berkeloid_bob_speed)) % (2 * BOB_HEIGHT)
end

local function draw_aloft(self)
  local height = math.min(self.bob, 2 * BOB_HEIGHT - self.bob)
  draw.sprite("berkeloid_picture", self.x, self.y - height, { frame = self.frame })
end

actor "berkeloid_picture" { sheet = sheets.berkeloid }

routines.bob = {} -- the berkeloid bobs in every action
routines.float_react = galaxy.routines.walker

actor "berkeloid" {
  extends = "creature", sheet = sheets.berkeloid,
  vars = { either_way = true, bob = 0 },
  alpha = 0, draw = draw_aloft, append = { tick = bob }, z = 2,
  start = "float1",
  actions = galaxy.actions(routines, {
    -- Imported actions: berkeloid
  }),
}

actor "fireball" {
  extends = "creature", sheet = sheets.fireball,
  offscreen = "remove", z = 2,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: fireball
  }),
}
