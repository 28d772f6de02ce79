-- Glowmoth, who circles a lamp that went out years ago. It never chases, so its figure of eight can be learnt.
--
-- Motion 4, "slide_think", with no `move`: its think steers it along the curve on every tick.
--
-- In Tiled: place it at the middle of its figure. It goes `range` px to each side and `rise` px up and down, and
-- a lap takes `lap` ticks. With a range of 0 it only rises and sinks. Or link `path` to a line for it to follow.

local creature = require "lib/creature"

local function set_off(self)
  self.home, self.home_y, self.way = self.x, self.y, self.dir
  self:set_action(self.has_path and "follow" or "circle")
end

local function circle(self)
  local turn = 2 * math.pi * self.action_age / math.max(self.lap, 1)
  local loops = self.range == 0 and 1 or 2
  local dx = self.home + self.way * self.range * math.sin(turn) - self.x
  self:nudge(dx, self.home_y - self.rise * math.sin(loops * turn) - self.y)
  creature.head(self, dx)
end

actor "glowmoth" {
  sheet = { image = "sprites/glowmoth.png", width = 32, height = 24 },
  box = { width = 18, height = 14 },
  group = "enemy", health = 1, defeated = "stunned", clip = "no_platforms",
  vars = { range = 48, rise = 14, lap = 160, way = 1, home = 0, home_y = 0 },
  settings = { speed = 1.25 },
  touch = stock.hurt,
  frames = { 0, 1, 2, 3 }, frame_ticks = 3,
  start = "set_off",
  actions = {
    set_off = { think = set_off },
    circle = { motion = "slide_think", think = circle },
    follow = { tick = stock.follow_path },
    stunned = creature.stunned(4),
  },
}
