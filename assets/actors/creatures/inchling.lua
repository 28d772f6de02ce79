-- Inchling, an inchworm on its way to bed. Every few inches it nods off, and wakes up facing the hero.
--
-- Motion 1, "step": it stays put while it arches its back, and all of `move` comes on the last tick.
--
-- In Tiled: `inches` between naps, and `range` as for the trundle.

local creature = require "lib/creature"

local function count_inch(self)
  creature.keep_in_range(self)
  self.inched = self.inched + 1
  if self.inched >= self.inches then self:set_action("nap") end
end

local function wake(self)
  self.inched = 0
  creature.head(self, creature.sees_hero(self, 96, 24) or 0)
  creature.keep_in_range(self)
end

actor "inchling" {
  sheet = { image = "sprites/inchling.png", width = 32, height = 24 },
  box = { width = 22, height = 16 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { inches = 6, range = 0, inched = 0, home = false },
  touch = stock.hurt, react = { stock.turn_at_walls, stock.turn_at_edges },
  motion = "step",
  start = "crawl",
  actions = {
    crawl = { ticks = 15, move = { x = 8 }, frames = { 0, 1, 2 }, enter = creature.settle, think = count_inch },
    nap = { ticks = 45, frames = { 0 }, think = wake, next = "crawl" },
    stunned = creature.stunned(3),
  },
}
