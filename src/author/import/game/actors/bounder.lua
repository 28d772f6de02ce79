-- The bounder is harmless. It pushes Keen aside, and he can ride it, and steer it by leaning over its side.
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local tiles = require "lib/keen/tiles"

local routines = {}

local SIDE_SPEED = 3
local SIDE_CHANCE = 100 -- in 256, for each side
local STRAIGHT_BOUNCES = 2
local LEAN = 4
local PUSH_SPEED, STEP_HEIGHT = 7, 8 -- it does not push a Keen whose feet are this near its top

local function rider(self)
  local keen = world.hero
  return keen and keen.ground == self and keen or nil
end

local function choose_way(self)
  local keen = rider(self)
  if keen then
    self.straight = 0
    local offset = keen.x - self.x
    return math.abs(offset) + (keen.width - self.width) / 2 > LEAN and creature.sign(offset) or 0
  end
  if self.straight < STRAIGHT_BOUNCES then
    self.straight = self.straight + 1
    return 0
  end
  self.straight = STRAIGHT_BOUNCES - 1
  local roll = world.random(0, 255)
  return roll < SIDE_CHANCE and -1 or roll < 2 * SIDE_CHANCE and 1 or 0
end

local function go(self, way)
  self.vx = way * SIDE_SPEED
  if way ~= 0 then self.dir = way end
end

local function bounce(self)
  local way = choose_way(self)
  go(self, way)
  self.vy = constants.bounder_bounce
  self:set_action(way == 0 and "bounce1" or "move1")
  world.sound("bounce")
end

routines.bounce = creature.on_floor(bounce, go)

-- A ceiling would crush the rider, so the bounder stops when his head meets one.
local function mind_riders_head(self)
  local keen = self.vy < 0 and rider(self)
  if not keen then return end
  local head, reach = keen.y - keen.height + self.vy - 1, keen.width / 2 + math.abs(self.vx)
  for x = keen.x - reach, keen.x + reach, reach do
    if tiles.stops(world.tile(x, head), "bottom") then self.vy = 0 end
  end
end

local function push(self, keen)
  local holds_on = keen.clip ~= "all" -- to a pole or a ledge
  if holds_on or keen.ground == self or keen.y <= self.y - self.height + STEP_HEIGHT then return end
  local offset = keen.x - self.x
  local depth = (self.width + keen.width) / 2 - math.abs(offset)
  if depth <= PUSH_SPEED then keen:nudge(creature.sign(offset) * depth, 0) end
end

local function stun(self)
  creature.stun(self, "stunned1", constants.bounder_stun_lift)
end

routines.touch = creature.target(stun, push)

actor "bounder" {
  extends = "creature", sheet = sheets.bounder,
  vars = { straight = 0 },
  carrier = true, append = { tick = mind_riders_head },
  start = "bounce1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bounder
  }),
}
