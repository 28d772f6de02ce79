-- The cloud sleeps until Keen touches it, and then follows him and strikes. Only its lightning kills.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local SPEED = 1.25
local TURN_CHANCE = 2 -- in 256, on each tick
local REACH = 64
local GRID = 8 -- it strikes from a multiple of this

function routines.wake(self)
  self:set_action("wake")
end

local function is_over_keen(self)
  local keen = world.hero
  return keen and creature.overlap(keen, { x = self.x, y = self.y + REACH, width = self.width, height = REACH })
end

function routines.chase(self)
  if creature.chance(TURN_CHANCE) then creature.face_keen(self) end
  self.vx = creature.steer(self.vx, self.dir, SPEED)
  if is_over_keen(self) then self:set_action("line_up") end
end

function routines.line_up(self)
  self.vx = creature.steer(self.vx, self.dir, SPEED)
  local way = creature.sign(self.vx)
  local gap = -way * self.x % GRID
  if gap > math.abs(self.vx) then return end
  self.drift_speed, self.vx = self.vx, 0
  self:nudge(way * gap, 0)
  self:set_action("strike1")
end

function routines.strike(self)
  creature.spawn(self, boxes.cloud, "lightning", 16, 16)
  world.sound("lightning")
end

function routines.react(self, hit)
  if hit.left or hit.right then self.dir = hit.left and 1 or -1 end
end

actor "cloud" {
  extends = "creature", sheet = sheets.cloud,
  vars = { drift_speed = 0 },
  z = 2,
  start = "sleep",
  actions = galaxy.actions(routines, {
    -- Imported actions: cloud
  }),
}

patch "cloud" { actions = { drift = { enter = function(self) self.vx = self.drift_speed end } } }

actor "lightning" {
  extends = "creature", sheet = sheets.lightning,
  vars = { drift_speed = 0 },
  clip = "none", offscreen = "remove", z = 1,
  start = "flash1",
  actions = galaxy.actions(routines, {
    -- Imported actions: lightning
  }),
}
