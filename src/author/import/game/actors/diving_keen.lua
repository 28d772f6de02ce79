-- Keen in the wetsuit.
local controls = require "lib/keen/controls"
local galaxy = require "lib/galaxy"
local life = require "lib/keen/life"
local sheets = require "lib/imported/sheets"
local tiles = require "lib/keen/tiles"

local routines = { die = life.routines.die, touch = {}, react = {} }

local KICK = 2.25
local STROKE, STROKE_TICKS = 0.25, 4
local DRAG, FAST_DRAG, FAST = 0.125, 0.375, 1.5
local SINKING = 0.5

-- What any tile with a side stops, from his x and y. It is larger than the box by which he is touched.
local LEFT, TOP, RIGHT, BOTTOM = -17, -22, 22.9375, 1.9375

local function stroke(speed, held, resting)
  local drag = math.abs(speed) > FAST and FAST_DRAG or DRAG
  return speed - math.max(-drag, math.min(speed - resting, drag)) + held * STROKE
end

local function is_blocked(left, top, right, bottom)
  for row = top // 16, bottom // 16 do
    for column = left // 16, right // 16 do
      if tiles.has_sides(world.tile(column * 16, row * 16)) then return true end
    end
  end
  return false
end

-- Stops him flush with a wall that his leading edge would enter.
local function keep_clear(self)
  local x, y, vx, vy = self.x, self.y, self.vx, self.vy
  local side = x + (vx < 0 and LEFT or RIGHT)
  if (side + vx) // 16 ~= side // 16 and is_blocked(side + vx, y + TOP, side + vx, y + BOTTOM) then
    vx = side // 16 * 16 + (vx < 0 and 0 or 15.9375) - side
    self.vx = 0
    self:nudge(vx, 0)
  end
  local edge = y + (vy < 0 and TOP or BOTTOM)
  if (edge + vy) // 16 ~= edge // 16 and is_blocked(x + vx + LEFT, edge + vy, x + vx + RIGHT, edge + vy) then
    self.vy = 0
    self:nudge(0, edge // 16 * 16 + (vy < 0 and 0 or 15.9375) - edge)
  end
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
  keep_clear(self)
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
