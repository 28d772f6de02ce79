-- Trundle, a beetle who walks the same beat all day and has never noticed anybody. The simplest creature: start here.
--
-- Motion 0, "slide": `move` is spread over every tick, so it glides. It thinks only once a stride.
--
-- In Tiled: `range` is how many px it strays from where it is placed. With 0 it turns only at walls and edges.

local creature = require "lib/creature"

actor "trundle" {
  sheet = { image = "sprites/trundle.png", width = 32, height = 24 },
  box = { width = 20, height = 16 }, -- the hero's level shot passes over anything of 14 px or less
  group = "enemy", gravity = true, health = 1, defeated = "stunned", turn_ticks = 6,
  vars = { range = 0, home = false },
  touch = stock.hurt, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "walk",
  actions = {
    walk = {
      motion = "slide", ticks = 16, move = { x = 16 }, frames = { 0, 1, 2, 3 },
      enter = creature.settle, think = creature.keep_in_range,
    },
    stunned = creature.stunned(4),
  },
}
