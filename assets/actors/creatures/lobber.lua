-- Lobber, a mole who wants his tunnel to himself. He winds up and lobs a clod at where the hero stands, so she
-- is safe if she keeps moving. His hard hat turns a shot from above.
--
-- Motion 1, "step": think runs on the last tick of the wind-up, which is just when the clod should leave his paw.
--
-- In Tiled: `sight` is how many px away he throws, `rest` the ticks between throws, and `range` how far he paces.

local creature = require "lib/creature"

local FLIGHT, GRAVITY, PAW = 34, 0.375, 22 -- a clod's ticks in the air, its gravity, and the height that it starts at

local function look(self)
  creature.keep_in_range(self)
  local dx = creature.sees_hero(self, self.sight, 72)
  if not dx then return end
  creature.head(self, dx)
  self:set_action("wind_up")
end

local function throw(self)
  local dx, dy = creature.sees_hero(self, self.sight + 48, 96)
  local clod = dx and world.spawn("clod", self.x, self.y - PAW)
  if not clod then return end
  creature.head(self, dx)
  clod.vx = dx / FLIGHT
  clod.vy = (dy + PAW) / FLIGHT - GRAVITY * (FLIGHT + 1) / 2
  world.sound("throw")
end

local function hard_hat(self, _, source)
  if source and source.kind == "ink_bolt" and source.aim == 180 then
    world.sound("bump")
    self.flash = 2
    return 0
  end
end

actor "lobber" {
  sheet = { image = "sprites/lobber.png", width = 40, height = 32 },
  box = { width = 14, height = 20 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { sight = 144, rest = 50, range = 24, home = false },
  touch = stock.hurt, damaged = hard_hat, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "pace",
  actions = {
    pace = { ticks = 16, move = { x = 8 }, frames = { 0, 1, 0, 2 }, enter = creature.settle, think = look },
    wind_up = { motion = "step", ticks = 21, frames = { 3, 4, 4 }, think = throw, next = "follow_through" },
    follow_through = { ticks = 8, frames = { 5 }, next = "rest" },
    rest = {
      frames = { 0 },
      think = function(self) if self.action_age >= self.rest then self:set_action("pace") end end,
    },
    stunned = creature.stunned(6),
  },
}

-- A weapon's shots fly straight, so a thing that is lobbed is an ordinary actor.
actor "clod" {
  sheet = { image = "sprites/clod.png", width = 10, height = 10 },
  box = { width = 8, height = 8 },
  gravity = GRAVITY, offscreen = "remove", z = 11,
  frames = { 0, 1, 2, 3 }, frame_ticks = 3,
  touch = stock.hurt,
  react = { stock.spawn { kind = "dust" }, stock.sound { name = "land" }, function(self) self:kill() end },
}
