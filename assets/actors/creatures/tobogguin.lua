-- Tobogguin, a penguin in a crash helmet. On snow it only waddles. On ice, when it sees the hero, it squawks and comes
-- at her on its belly, until the ice ends or a wall stops it. Then it sits harmless for a moment.
--
-- Motion 0, "slide", at two speeds.
--
-- In Tiled: with `queueing` it stands where it is put, like a skittle. `range` is as for the trundle.

local creature = require "lib/creature"
local peaks = require "lib/snow_peaks"

local SIGHT = 120
local STARS = { 8, 9, 10 }

local function begin(self)
  creature.settle(self)
  if self.queueing then self:set_action("queue") end
end

local function look_ahead(self)
  local dx = creature.sees_hero(self, SIGHT, 24)
  if dx and dx * self.dir > 0 and peaks.on_ice(self, 24) then self:set_action("squawk") end
end

local function skim(self)
  if self.action_age % 2 == 0 then world.emit("snow_spray", self.x - self.dir * 12, self.y - 2, -50 * self.dir) end
  if self.action_age > 8 and not peaks.on_ice(self, 16) then self:set_action("sit") end
end

local function crash(self, hit)
  if hit.left or hit.right or hit.edge then self:set_action("sit") end
end

local function fly_up(self)
  self.vy = -5 - self.id % 3
  world.sound("quack")
end

actor "tobogguin" {
  sheet = { image = "sprites/tobogguin.png", width = 40, height = 32 },
  box = { width = 14, height = 20 },
  group = "enemy", gravity = true, health = 1, defeated = "tumble",
  vars = { range = 0, home = false, queueing = false },
  touch = stock.hurt, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "waddle",
  actions = {
    waddle = {
      ticks = 16, move = { x = 10 }, frames = { 0, 1, 2, 3 },
      enter = begin, tick = look_ahead, think = creature.keep_in_range,
    },
    queue = { frames = { 0, 0, 1, 0, 0, 3, 0, 4 }, frame_ticks = 7 },
    squawk = {
      ticks = 18, frames = { 4, 5 }, frame_ticks = 3, enter = stock.sound { name = "quack" }, next = "toboggan",
    },
    toboggan = {
      ticks = 70, move = { x = 280 }, box = { width = 22, height = 16 }, frames = { 6, 7 }, frame_ticks = 2,
      enter = stock.sound { name = "skid" }, tick = skim, react = { stock.turn_at_edges, crash }, next = "sit",
    },
    sit = {
      ticks = 45, frames = STARS, frame_ticks = 4, touch = false, next = "rise",
      enter = function(self) world.emit("snow_burst", self.x, self.y - 4) end,
    },
    rise = { ticks = 14, frames = { 4, 5 }, frame_ticks = 4, touch = false, enter = stock.face_hero, next = "waddle" },
    tumble = {
      motion = "hold", frames = { 4, 6, 5, 7 }, frame_ticks = 2, touch = false, think = fly_up,
      react = function(self, hit) if hit.floor then self:set_action("stunned") end end,
    },
    stunned = creature.stunned(8),
  },
}
