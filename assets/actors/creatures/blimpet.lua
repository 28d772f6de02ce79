-- Blimpet, a flying snail with a flat back, who is glad to give anyone a lift. Shots pass it by.
--
-- Motion 0, "slide", as a `carrier`: a one-way platform that takes its riders along. The deck is 22 px above its y.
--
-- In Tiled: link `path` to a polyline or polygon. With none it drifts `range` px each way, turning at walls.
-- With `waits` it stays where it is until the hero first steps on.

local creature = require "lib/creature"

local function greet(self)
  local ridden = world.hero ~= nil and world.hero.ground == self
  if ridden and not self.ridden then world.sound("chirp") end
  self.ridden = ridden
end

local function cast_off(self)
  if self.ridden or not self.waits then self:set_action(self.has_path and "follow" or "drift") end
end

actor "blimpet" {
  sheet = { image = "sprites/blimpet.png", width = 56, height = 22 },
  box = { width = 38, height = 22 },
  carrier = true, clip = "none", always_awake = true, turn_ticks = 8,
  vars = { range = 64, waits = false, ridden = false, home = false },
  settings = { speed = 1, pause = 24 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 3,
  append = { tick = greet },
  start = "moored",
  actions = {
    moored = { enter = creature.settle, think = cast_off },
    follow = { tick = stock.follow_path },
    drift = { clip = "no_platforms", tick = { creature.keep_in_range, stock.fly { bob = 3, period = 70 } } },
  },
}
