-- An egg hatches when it is touched or shot. The bird walks and flies after Keen, and recovers from a shot.
local boxes = require "lib/imported/boxes"
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local terrain = require "lib/terrain"

local routines = {}

local FLYING_BULK = { left = -32, top = -32, right = 32, bottom = 0 }
local FLYING_SPEED = 2
local TAKE_OFF, LEAP_FROM_EDGE = -1, -2
local FLIES_UP_TO = 48 -- Keen, if he stands this much higher
local LANDS_WITHIN = 8 -- of the level of Keen's feet
local CHIPS = { chip1 = { -3.5, -5 }, chip2 = { 3.5, -5 }, chip3 = { 0, -7 } }

-- ---- The egg ----

local function hatch(self)
  if self.hatched then return end
  self.hatched = true
  self:set_action("shell")
  local chick = creature.spawn(self, boxes.egg, constants.hatches.creature, 0, -constants.hatch_height)
  if chick then
    chick:set_action(constants.hatches.action)
    creature.face_keen(chick)
  end
  for action, speed in pairs(CHIPS) do
    local chip = creature.spawn(self, boxes.egg, "egg_chip", 0, 0)
    if chip then
      chip:set_action(action)
      chip.vx, chip.vy = speed[1], speed[2]
    end
  end
end

routines.hatch = creature.target(hatch, hatch)

routines.chip_react = creature.on_floor(function(self) self.vx = 0 end)

-- ---- The bird ----

local function take_off(self, speed)
  if not terrain.has_room(self, FLYING_BULK) then return false end
  self.vy = speed
  self:set_action("fly1")
  return true
end

function routines.walk(self)
  creature.face_keen(self)
  if creature.to_keens_feet(self) <= -FLIES_UP_TO and creature.stands(world.hero) then take_off(self, TAKE_OFF) end
end

local function leave_edge(self, step)
  if not take_off(self, LEAP_FROM_EDGE) then galaxy.turn_back(self, step) end
end

local function fly_if_falling(self)
  if self.y_state == "falling" then take_off(self, LEAP_FROM_EDGE) end
end

routines.walk_react = {
  keys = function(action)
    return {
      enter = fly_if_falling, tick = galaxy.watch_for_edges(action, leave_edge), react = galaxy.turn_at_walls,
      skips_thinks = true,
    }
  end,
}

routines.fly = {
  gravity = false,
  think = function(self)
    local dx, dy = creature.to_keen(self, { corner = { x = FLYING_BULK.left, y = FLYING_BULK.top } })
    self.dir = creature.sign(dx)
    self.vx = creature.steer(self.vx, self.dir, FLYING_SPEED)
    self.vy = creature.steer(self.vy, dy > 0 and 1 or -1, FLYING_SPEED)
  end,
}

routines.fly_react = {
  clip = "none",
  think = function(self)
    local _, stopped = terrain.keep_clear(self, FLYING_BULK)
    if stopped ~= 1 or creature.to_keens_feet(self) >= LANDS_WITHIN then return end
    local floor = terrain.floor_near(self.x, self.y + FLYING_SPEED, 0)
    if not floor then return end
    self.vx = 0
    self:set_action(floor.shape == "slope" and "drop" or "walk1")
  end,
}

routines.drop_react = creature.on_floor(function(self) self:set_action("walk1") end)

local function stun(self)
  self.vx = 0
  self:set_action("stunned")
end

routines.touch = creature.target(stun, creature.kill)
routines.harmless_touch = creature.target(stun)
routines.recover = {} -- the next action's routines make it deadly again

actor "egg" {
  extends = "creature", sheet = sheets.egg,
  vars = { hatched = false },
  clip = "none", z = 2,
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: egg
  }),
}

actor "egg_chip" {
  extends = "creature", sheet = sheets.egg_chip,
  vars = { hatched = false },
  offscreen = "remove", z = 2,
  start = "chip1",
  actions = galaxy.actions(routines, {
    -- Imported actions: egg_chip
  }),
}

actor "bird" {
  extends = "creature", sheet = sheets.bird,
  vars = { hatched = false },
  gravity = true, z = 2,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bird
  }),
}
