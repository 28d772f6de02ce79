-- Nipper, a crab who keeps his guard up. Ink bounces off his claws, except while he waves them about, which he does
-- after every scuttle. He walks the sea bed as happily as the quay, and bursts any swollen bloater that he meets.
--
-- Motion 0, "slide".
--
-- In Tiled: `range` is how many px he strays. With 0 he turns only at walls and edges.

local creature = require "lib/creature"

local function parry()
  world.sound("bump")
  return 0
end

local function nip(self, other)
  if other.group == "hero" or other.kind == "bloater" and other.action == "bloated" then other:damage(1, self) end
end

actor "nipper" {
  sheet = { image = "sprites/nipper.png", width = 40, height = 32 },
  box = { width = 24, height = 16 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { range = 64, home = false },
  touches = { "hero", "enemy" }, touch = nip, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "scuttle",
  actions = {
    scuttle = {
      ticks = 48, move = { x = 72 }, frames = { 0, 1 }, frame_ticks = 3, next = "wave",
      enter = creature.settle, tick = creature.keep_in_range, damaged = parry,
    },
    wave = { ticks = 42, frames = { 2, 3 }, frame_ticks = 5, next = "scuttle" },
    stunned = creature.stunned(4),
  },
}
