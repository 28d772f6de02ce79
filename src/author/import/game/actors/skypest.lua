-- The skypest flits about. Shots only push it, but the pogo squashes it while it rests.
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local SPEED = 2.5
local TURN_CHANCE, DIVE_CHANCE, CLIMB_CHANCE = 2, 2, 4 -- in 256, on each tick
local TAKE_OFF, TAKE_OFF_HOP = -2, -5

function routines.fly(self)
  if creature.chance(TURN_CHANCE) then self.dir = -self.dir end
  if creature.chance(self.way_y < 0 and DIVE_CHANCE or CLIMB_CHANCE) then self.way_y = -self.way_y end
  self.vx = creature.steer(self.vx, self.dir, SPEED)
  self.vy = creature.steer(self.vy, self.way_y, SPEED)
end

function routines.fly_react(self, hit)
  if hit.left or hit.right then self.dir = hit.left and 1 or -1 end
  if hit.ceiling then self.way_y = 1 end
  if hit.floor then
    self.vx = 0
    self:set_action("rest1")
  end
end

function routines.take_off(self)
  self.way_y, self.vy = -1, TAKE_OFF
  self:nudge(0, TAKE_OFF_HOP)
end

local function be_pushed(self, _, shot)
  if not shot then return end
  local dx, dy = world.vector(shot.aim, SPEED)
  if math.abs(dx) > math.abs(dy) then self.vx = dx else self.vy = dy end
end

routines.fly_touch = creature.target(be_pushed, creature.kill)

function routines.rest_touch(self, keen)
  if not keen.action:find("^pogo") then return end
  self:set_action("squashed")
  world.sound("squash")
end

actor "skypest" {
  extends = "creature", sheet = sheets.skypest,
  vars = { either_way = true, way_y = -1 },
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: skypest
  }),
}
