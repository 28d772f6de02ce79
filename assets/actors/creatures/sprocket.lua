-- Sprocket, a spiked cog that has rolled out of its machine. Nothing stuns it, but ink knocks it back the other way.
-- At each end of its run it spins on the spot, which is the moment to jump it.
--
-- Motion 0, "slide", one tick at a time. Its `damaged` hook refuses every wound.
--
-- In Tiled: `range` as for the trundle.

local creature = require "lib/creature"

local function roll(self)
  local was = self.dir
  creature.keep_in_range(self)
  if self.dir ~= was then self:set_action("spin") end
end

local function reach_end(self, hit)
  if not (hit.left or hit.right or hit.edge) then return end
  if not hit.edge then world.sound("bump") end
  self:set_action("spin")
end

local function ring(self)
  world.sound("bump")
  if world.hero then creature.head(self, self.x - world.hero.x) end
  self:set_action("spin")
  return 0
end

actor "sprocket" {
  sheet = { image = "sprites/sprocket.png", width = 26, height = 26 },
  box = { width = 20, height = 22 },
  group = "enemy", gravity = true, health = 1,
  vars = { range = 0, home = false },
  touch = stock.hurt, damaged = ring, enter = creature.settle,
  frames = { 0, 1, 2, 3 },
  start = "roll",
  actions = {
    roll = {
      move = { x = 2 }, frame_ticks = 2,
      think = roll, react = { stock.turn_at_walls, stock.turn_at_edges, reach_end },
    },
    spin = { ticks = 18, frame_ticks = 1, think = stock.spawn { kind = "dust", x = -8 }, next = "roll" },
  },
}
