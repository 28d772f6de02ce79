-- Skerrit, a squirrel with a grudge and a store of conkers. It holds one up, then bowls it at the hero. A conker rolls
-- off ledges and down to the next, knocks out any creature in its way, and splits on a wall or a shot.
--
-- Motion 0, "slide", with no `move`: its actions are only a clock.
--
-- In Tiled: stand it at the top of a flight of ledges. `sight` is how many px away it notices her.

local creature = require "lib/creature"

local ROLL_SPEED = 2.25

local function watch(self)
  local dx = creature.sees_hero(self, self.sight, 112)
  if not dx then return end
  if dx ~= 0 then self.dir = dx < 0 and -1 or 1 end
  self:set_action("wind_up")
end

local function bowl(self)
  local conker = world.spawn("skerrit_conker", self.x + self.dir * 18, self.y - 4)
  if conker then conker.vx = self.dir * ROLL_SPEED end
  world.sound("throw")
end

actor "skerrit" {
  sheet = { image = "sprites/skerrit.png", width = 48, height = 40 },
  box = { width = 16, height = 22 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned", x_state = "still",
  vars = { sight = 190 },
  touch = stock.hurt,
  start = "watch",
  actions = {
    watch = { ticks = 8, frames = { 0, 1 }, think = watch },
    wind_up = { ticks = 22, frames = { 2, 3 }, frame_ticks = 3, enter = stock.sound { name = "chirp" }, next = "bowl" },
    bowl = { ticks = 10, frames = { 4 }, enter = bowl, next = "gloat" },
    gloat = { ticks = 36, frames = { 0, 1 }, frame_ticks = 4, next = "watch" },
    stunned = creature.stunned(5),
  },
}

local function split(self)
  world.emit("chips", self.x, self.y - 6)
  world.sound("bump")
  self:kill()
end

local function strike(self, other)
  if not other.defeated and other.kind ~= "skerrit" then other:damage(1, self) end
end

local function bounce(self, hit)
  if hit.left or hit.right then return split(self) end
  if hit.floor then world.emit("scuff", self.x, self.y) end
end

-- One that has left the view is gone, so that none drops on her from out of sight.
local function roll(self)
  if not creature.in_view(self) then self:kill() end
end

actor "skerrit_conker" {
  sheet = { image = "sprites/skerrit_conker.png", width = 18, height = 18, y = 1 },
  box = { width = 10, height = 15 },
  group = "enemy", touches = { "hero", "enemy" }, gravity = true, health = 1, defeated = "split", offscreen = "remove",
  start = "roll",
  actions = {
    roll = { frames = { 0, 1, 2 }, frame_ticks = 2, tick = roll, touch = strike, react = bounce },
    split = { enter = split },
  },
}
