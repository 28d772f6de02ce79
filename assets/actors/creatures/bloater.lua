-- Bloater, a fish who takes everything personally. When the hero comes near he gulps, and swells into a ball of spines
-- for a while. Left high and dry he flops about, high enough to run under.
--
-- Motion 4, "slide_think".
--
-- In Tiled: put him in `tidewater`. `range` is how many px he strays.

local creature = require "lib/creature"
local sea = require "lib/tidewater"

local COVERED = 16 -- the depth that he needs

local function swim(self)
  creature.keep_in_range(self)
  if sea.depth(self) < COVERED then return self:set_action("flop") end
  self.vy = sea.clamp((self.berth - self.y) / 8, 1)
end

local function take_offence(self)
  if self.action_age > 50 and creature.sees_hero(self, 60, 48) then self:set_action("gulp") end
end

local function settle(self)
  creature.settle(self)
  self.berth = self.berth or self.y
end

local function flop(self)
  creature.keep_in_range(self)
  if sea.depth(self) > COVERED + 8 then return self:set_action("cruise") end
  self:jump()
end

local function hold_still(self)
  self.vy = 0
end

actor "bloater" {
  sheet = { image = "sprites/bloater.png", width = 36, height = 36 },
  box = { width = 16, height = 16 },
  group = "enemy", health = 1, defeated = "stunned", jump_velocity = 5.75, clip = "no_platforms",
  vars = { range = 48, home = false, berth = false, sea = ref() },
  motion = "slide_think", touch = stock.hurt, react = stock.turn_at_walls,
  start = "cruise",
  actions = {
    cruise = {
      move = { x = 1 }, frames = { 0, 1, 2, 1 }, frame_ticks = 4, enter = settle, think = { take_offence, swim },
    },
    gulp = {
      ticks = 16, frames = { 3, 0 }, frame_ticks = 2, next = "bloated",
      enter = { hold_still, stock.sound { name = "bite" } },
    },
    bloated = { ticks = 50, frames = { 4, 5 }, frame_ticks = 4, box = { width = 26, height = 22 }, next = "cruise" },
    flop = { move = { x = 0.5 }, gravity = 0.25, frames = { 1, 2 }, frame_ticks = 2, think = flop },
    stunned = creature.stunned(6),
  },
}

-- A sprat is only scenery, but it too is left flapping when the water goes.
actor "harbour_sprat" {
  sheet = { image = "sprites/harbour_sprat.png", width = 12, height = 8 },
  box = { width = 8, height = 5 },
  jump_velocity = 2.5, clip = "no_platforms", z = -1,
  vars = { range = 56, home = false, berth = false, sea = ref() },
  motion = "slide_think", frames = { 0, 1 }, frame_ticks = 4, react = stock.turn_at_walls,
  start = "cruise",
  actions = {
    cruise = { move = { x = 0.75 }, enter = settle, think = swim },
    flop = { gravity = 0.25, think = flop },
  },
}
