-- Keen in the wetsuit.
local controls = require "lib/keen/controls"
local galaxy = require "lib/galaxy"
local life = require "lib/keen/life"
local sheets = require "lib/imported/sheets"
local terrain = require "lib/terrain"

local routines = { die = life.routines.die, touch = {}, react = {} }

local KICK = 2.25
local STROKE, STROKE_TICKS = 0.25, 4
local DRAG, FAST_DRAG, FAST = 0.125, 0.375, 1.5
local SINKING = 0.5
local BREATH_TICKS = 30

-- What any tile with a side stops, from his x and y. It is larger than the box by which he is touched.
local BULK = { left = -17, top = -22, right = 23, bottom = 2 }

local function stroke(speed, held, resting)
  local drag = math.abs(speed) > FAST and FAST_DRAG or DRAG
  return speed - math.max(-drag, math.min(speed - resting, drag)) + held * STROKE
end

local function breathe(self)
  local bubble = world.spawn("bubble", self.x + self.dir * 12, self.y - 12)
  if bubble then bubble:set_action("small" .. world.random(1, 4)) end
  world.sound("bubble")
end

function routines.dive(self)
  local dx, dy = controls.direction()
  if dx ~= 0 then self.dir = dx end
  if world.pressed.jump then
    self.vx = dx * KICK
    if dy ~= 0 then self.vy = dy * KICK end
  elseif world.tick % STROKE_TICKS == 0 then
    self.vx, self.vy = stroke(self.vx, dx, 0), stroke(self.vy, dy, SINKING)
  end
  if world.tick % BREATH_TICKS == 0 then breathe(self) end
  terrain.keep_clear(self, BULK)
end
routines.leave = routines.dive

actor "diving_keen" {
  sheet = sheets.diving_keen,
  group = "hero", z = 1,
  health = 1, defeated = "die1", clip = "none", camera = "centre",
  tick = life.meet_level,
  start = "dive1",
  actions = galaxy.actions(routines, {
    -- Imported actions: diving_keen
  }),
}

patch "diving_keen" { actions = { gone = life.gone } }
