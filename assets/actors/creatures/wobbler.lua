-- Wobbler, a jellyfish. In water it stings, and pulses up and down; ink goes straight through it. Out of water it is a
-- harmless green heap, which throws whoever lands on it nine tiles up.
--
-- Motion 2, "hold": it only ever drifts or falls.
--
-- In Tiled: put it in `tidewater`, or on dry ground. `range` is how many px it rises.

local creature = require "lib/creature"
local sea = require "lib/tidewater"

local COVERED, PERIOD, BOUNCE = 22, 140, 12
local FALLS = { fall = true, jump = true, pogo = true }

local function drift(self)
  local depth = sea.depth(self)
  if depth < COVERED - 8 then return self:set_action("heap") end
  local rise = self.range * (1 - math.cos(2 * math.pi * (world.tick + self.x) / PERIOD)) / 2
  self.vy = sea.clamp(math.max(self.berth - rise - self.y, COVERED - depth), 1.5)
end

-- It does not start to sting while she is on top of it.
local function soak(self)
  if sea.depth(self) > COVERED + 40 and not creature.sees_hero(self, 32, 40) then self:set_action("drift") end
end

local function bounce(self, hero)
  if hero.vy <= 0 or not FALLS[hero.action] then return end
  hero.vy, hero.hero_boost = -BOUNCE, 0
  if hero.action ~= "pogo" then hero:set_action("jump") end
  world.sound("boing")
  self:set_action("squashed")
end

actor "wobbler" {
  sheet = { image = "sprites/wobbler.png", width = 32, height = 32 },
  box = { width = 26, height = 12 },
  vars = { range = 48, berth = false, sea = ref() },
  motion = "hold", gravity = true,
  start = "heap",
  actions = {
    drift = {
      frames = { 0, 1, 2 }, frame_ticks = 7, box = { width = 12, height = 20 }, gravity = false, clip = "no_platforms",
      tick = drift, touch = stock.hurt,
    },
    heap = {
      frames = { 3, 4 }, frame_ticks = 9, tick = soak, touch = bounce,
      enter = function(self) self.berth = self.berth or self.y end,
    },
    squashed = { motion = "slide", ticks = 8, frames = { 5, 3, 5, 4 }, next = "heap" },
  },
}
