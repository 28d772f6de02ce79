-- Gullet, a gull who thinks that the satchel has chips in it. He hovers, screams, and swoops through the place where
-- the hero stood. He will not get his feet wet, so she is safe under water. A stun lasts five seconds.
--
-- Motion 4, "slide_think".
--
-- In Tiled: put him in open air, four or five tiles above her path. Each swoop takes him to the far side of her.

local creature = require "lib/creature"
local sea = require "lib/tidewater"

local SWOOP_TICKS, REST = 56, 45

local function hover(self)
  creature.settle(self)
  self.perch = self.perch or self.y
  self:nudge(sea.clamp(self.home - self.x, 0.75), sea.clamp(self.perch - self.y, 1.5))
  local dx, dy = creature.sees_hero(self, 110, 110)
  if not dx then return end
  self.dir = dx < 0 and -1 or 1
  local water = sea.depth(self)
  if self.action_age < REST or dy < 24 or water + dy > 10 or math.abs(self.perch - self.y) > 2 then return end
  self.across, self.down = 2 * dx, dy - 10
  self:set_action("scream")
end

local function swoop(self)
  local height = self.perch + self.down * math.sin(math.pi * self.action_age / SWOOP_TICKS)
  self:nudge(self.across / SWOOP_TICKS, math.min(height - self.y, -sea.depth(self)))
end

actor "gullet" {
  sheet = { image = "sprites/gullet.png", width = 36, height = 28 },
  box = { width = 18, height = 14 },
  group = "enemy", health = 1, defeated = "stunned", clip = "none",
  vars = { home = false, perch = false, across = 0, down = 0, sea = ref() },
  motion = "slide_think", touch = stock.hurt,
  draw = function(self) draw.light(self.x, self.y - 8, 36) end,
  start = "hover",
  actions = {
    hover = { frames = { 0, 1, 2, 1 }, frame_ticks = 3, think = hover },
    scream = { ticks = 22, frames = { 3, 4 }, frame_ticks = 2, enter = stock.sound { name = "gull" }, next = "swoop" },
    swoop = { ticks = SWOOP_TICKS, frames = { 4 }, think = swoop, next = "hover" },
    stunned = creature.dazed(5, 175),
  },
}
