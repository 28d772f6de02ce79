-- What creatures' routines are made of. Lengths are in px, and speeds in px a tick.
-- DOS measures from a corner of the picture, which is a creature's "position". Functions that need it take the
-- creature's `frames`: its entry in lib/imported/boxes.
local boxes = require "lib/imported/boxes"

local creature = {}

local STEERING = 0.125
local STUN_LIFT, MOST_STUN_LIFT = 3, 6
local MOST_SKIPS = 7

-- True `times` in 256.
function creature.chance(times)
  return world.random(0, 255) < times
end

function creature.sign(number)
  return number < 0 and -1 or 1
end

function creature.overlap(a, b)
  return math.abs(a.x - b.x) * 2 < a.width + b.width and a.y > b.y - b.height and b.y > a.y - a.height
end

-- ---- Keen ----

-- How far Keen's position is to the right of the creature's, and below it. With no Keen, both are very far.
function creature.to_keen(self, frames)
  local keen = world.hero
  if not keen then return math.huge, math.huge end
  local his, its = (boxes[keen.kind] or boxes.keen).corner, frames.corner
  return keen.x + his.x - self.x - its.x, keen.y + his.y - self.y - its.y
end

-- How far Keen's feet are below the creature's.
function creature.to_keens_feet(self)
  local keen = world.hero
  return keen and keen.y - self.y or math.huge
end

function creature.face_keen(self)
  local keen = world.hero
  if keen then self.dir = creature.sign(keen.x - self.x) end
end

-- A `touch` hook.
function creature.kill(self, other)
  if other.group == "hero" then other:damage(1, self) end
end

-- Gives a routine for frames that reach out in front of the body, as a flame does. Only that part of them kills.
function creature.lunge(frames, damaged)
  local body_width = frames[0] and math.max(frames[0].right - frames[0].left - 1, 1)
  local function reach_keen(self)
    local keen, box = world.hero, frames[self.frame]
    if not keen or not box or (keen.x - self.x) * self.dir <= 0 then return end
    local reach = {
      x = self.x + (box.left + box.right) / 2, y = self.y + box.bottom,
      width = box.right - box.left, height = box.bottom - box.top,
    }
    if creature.overlap(reach, keen) then keen:damage(1, self) end
  end
  return {
    keys = function(action)
      local box = action.box and { width = body_width, height = action.box.height }
      return { box = box, tick = reach_keen, shootable = true, damaged = damaged }
    end,
  }
end

-- ---- Moving ----

function creature.stands(self)
  return self.y_state == "still" and self.vy >= 0
end

-- Gives a speed one tick nearer to `most` in the direction `way`.
function creature.steer(speed, way, most)
  return math.max(-most, math.min(speed + way * STEERING, most))
end

-- Gives the keys of an action that calls landed(self) when it lands, or at once if it begins on the floor.
-- The optional met_wall(self, away) gets the direction that leads away from the wall.
function creature.on_floor(landed, met_wall)
  return {
    enter = function(self)
      if creature.stands(self) then landed(self) end
    end,
    react = function(self, hit)
      if met_wall and (hit.left or hit.right) then met_wall(self, hit.left and 1 or -1) end
      if hit.floor then landed(self) end
    end,
  }
end

-- A creature that has had to turn skips a few thinks, lest it turn straight back to Keen.
function creature.turn(self, way)
  self.dir = way
  if self.group == "enemy" then self.skips = world.random(0, MOST_SKIPS) end
end

function creature.unless_skipped(think)
  return function(self)
    if self.group ~= "enemy" or self.skips <= 0 then return think(self) end
    self.skips = self.skips - 1
  end
end

-- ---- Being shot ----

-- Gives a routine for actions that shots hit. `touch` is left out by one that is harmless.
function creature.target(damaged, touch)
  return { shootable = true, damaged = damaged, touch = touch }
end

-- Throws a creature up by `lift`, or by the usual amount, and into an action.
function creature.stun(self, action, lift)
  self.vy = math.max(self.vy - (lift or STUN_LIFT), -MOST_STUN_LIFT)
  self:set_action(action)
end

-- ---- Spawning ----

-- Makes an actor whose position is dx, dy from the creature's. Nil if the level has no room for it.
function creature.spawn(self, frames, kind, dx, dy)
  local from, to = frames.corner, (boxes[kind] or frames).corner
  return world.spawn(kind, self.x + from.x + dx - to.x, self.y + from.y + dy - to.y)
end

return creature
