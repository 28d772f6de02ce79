-- Rammy, a ram who was here first. He never hurts, but he shoves, and what she is shoved into may.
-- When he sees the hero ahead he lowers his head, snorts and charges. He stops at a brink; she does not.
--
-- Motion 0, "slide", at two speeds: a charge is one long action that he cannot think better of.
--
-- In Tiled: `sight` is how many px ahead he notices her, and `range` is as for the trundle.

local creature = require "lib/creature"

local function look_ahead(self)
  local dx = creature.sees_hero(self, self.sight, 20)
  if dx and dx * self.dir > 0 then self:set_action("snort") end
end

local function butt(self)
  if not self.butted then world.sound("push") end
  self.butted = true
end

local function pull_up(self, hit)
  if hit.left or hit.right then world.sound("bump") end
  if hit.left or hit.right or hit.edge then self:set_action("puff") end
end

actor "rammy" {
  sheet = { image = "sprites/rammy.png", width = 40, height = 32 },
  box = { width = 26, height = 18 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned", turn_ticks = 6,
  vars = { sight = 112, range = 0, home = false, butted = false },
  touch = stock.push, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "amble",
  actions = {
    amble = {
      ticks = 20, move = { x = 15 }, frames = { 0, 1, 2, 3 },
      enter = creature.settle, think = { creature.keep_in_range, look_ahead },
    },
    snort = {
      ticks = 20, frames = { 4, 5, 4, 5, 4 }, next = "charge",
      enter = { stock.sound { name = "push" }, stock.spawn { kind = "dust", x = -12 } },
    },
    charge = {
      ticks = 36, move = { x = 144 }, frames = { 5, 6 }, frame_ticks = 2, next = "puff",
      enter = function(self) self.butted = false end,
      touch = { stock.push { shove = 8 }, butt },
      react = { stock.turn_at_walls, stock.turn_at_edges, pull_up },
    },
    puff = { ticks = 35, frames = { 0 }, enter = stock.spawn { kind = "dust" }, next = "amble" },
    stunned = creature.stunned(7),
  },
}
