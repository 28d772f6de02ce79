-- Franker, a press that stamps whatever is under it, in time with the others. It shudders first, and only its drop
-- hurts. It flattens other creatures, and a crate or a shot leaves it dazed.
--
-- It drops under motion 2, "hold", and is winched up in jerks under motion 3, "step_think".
--
-- In Tiled: hang it under a roof. It drops every `every` ticks, `delay` ticks after those that have no delay.

local creature = require "lib/creature"

local WARNING_TICKS, JERK = 20, 8

local function settle(self)
  self.home, self.home_x = self.home or self.y, self.home_x or self.x
end

-- A passing crate may have shoved it aside as it dropped.
local function keep_time(self)
  settle(self)
  self:nudge(self.home_x - self.x, 0)
  if (world.tick - self.delay) % math.max(self.every, 1) == 0 then self:set_action("shudder") end
end

local function sound(self, name)
  if creature.in_view(self) then world.sound(name) end
end

local function stamp(self, hit)
  if not hit.floor then return end
  local crate = hit.block and hit.block.group == "crate" and hit.block
  if crate then crate.frame = 1 end
  sound(self, "stamp")
  world.spawn("dust", self.x, self.y)
  self:set_action(crate and "dazed" or "press")
end

local function flatten(self, other)
  if other.y > self.y - self.height + 10 and other.kind ~= self.kind then other:damage(1, self) end
end

local function winch(self)
  if self.action_tick < 3 or self.y - JERK > self.home then return end
  self:nudge(0, self.home - self.y + JERK)
  self:set_action("wait")
end

local function daze(self)
  if self.action ~= "dazed" then world.sound("stun") end
  settle(self)
  self:set_action("dazed")
  return 0
end

local function draw_rod(self)
  local top = (self.home or self.y) - self.height
  while top > self.y - 200 and not world.solid_at(self.x, top - 1) do top = top - 4 end
  local length = self.y - self.height - top - 2
  if length <= 0 then return end
  draw.rect(self.x - 3, top, 6, length, "#14101f")
  draw.rect(self.x - 2, top, 4, length, "#8c93b0")
  draw.rect(self.x - 2, top, 1, length, "#fff8ea")
end

actor "franker" {
  sheet = { image = "sprites/franker.png", width = 32, height = 32, mirror = false },
  box = { width = 24, height = 20 },
  group = "enemy", health = 1, rides = false, touches = { "hero", "enemy" },
  vars = { every = 105, delay = 0, home = false, home_x = false },
  damaged = daze, draw = draw_rod,
  clip = "none", -- but for its drop, so that no crate can hold it down
  start = "wait",
  actions = {
    wait = { frames = { 0 }, think = keep_time },
    shudder = { ticks = WARNING_TICKS, frames = { 1, 2 }, frame_ticks = 2, next = "drop" },
    drop = { motion = "hold", clip = "all", frames = { 3 }, gravity = 1.5, touch = flatten, react = stamp },
    press = { ticks = 12, frames = { 4, 3 }, next = "rise" },
    rise = { motion = "step_think", ticks = 3, move = { y = -JERK }, frames = { 0 }, think = winch },
    dazed = {
      frames = { 5, 6, 7 }, frame_ticks = 4,
      think = function(self)
        self:nudge(0, math.max(self.home - self.y, -4))
        if self.action_age >= 120 then self:set_action("wait") end
      end,
    },
  },
}
