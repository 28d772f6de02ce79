-- Stampbot, a clockwork guard. It marches, and fires a rivet at shin height when the hero is ahead of it.
-- After a few shots its spring runs down, and it stands harmless until it has wound itself up.
--
-- It marches under motion 1, "step", in clockwork jerks. Its rivets come from a `weapon`.
--
-- In Tiled: `sight` is how many px ahead it notices her, `shots` how many one winding lasts, and `range` is as
-- for the trundle.

local creature = require "lib/creature"

local function look_ahead(self)
  creature.keep_in_range(self)
  local dx = creature.sees_hero(self, self.sight, 32)
  if dx and dx * self.dir > 0 then self:set_action("aim") end
end

local function fire(self)
  if not creature.in_view(self) then return self:set_action("march") end
  self:fire()
  self.fired = self.fired + 1
end

local function check_spring(self)
  if self.fired < self.shots then return end
  self.fired = 0
  self:set_action("run_down")
end

actor "stampbot" {
  sheet = { image = "sprites/stampbot.png", width = 32, height = 32 },
  box = { width = 14, height = 24 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned", weapon = "riveter",
  vars = { sight = 160, shots = 2, range = 0, fired = 0, home = false },
  touch = stock.hurt, react = { stock.turn_at_walls, stock.turn_at_edges },
  motion = "step",
  start = "march",
  actions = {
    march = {
      ticks = 5, move = { x = 4 }, frames = { 0, 1, 2, 3 }, frame_ticks = 5,
      enter = creature.settle, think = look_ahead,
    },
    aim = { ticks = 22, frames = { 4 }, enter = stock.sound { name = "switch" }, think = fire, next = "recoil" },
    recoil = { ticks = 30, frames = { 5, 4, 4, 0, 0, 0 }, think = check_spring, next = "march" },
    run_down = { ticks = 70, frames = { 6 }, touch = false, enter = stock.sound { name = "empty" }, next = "wind" },
    wind = {
      ticks = 24, frames = { 0, 1, 2, 3 }, frame_ticks = 1, touch = false, next = "march",
      enter = stock.sound { name = "lift" },
    },
    stunned = creature.stunned(6),
  },
}

weapon "riveter" {
  shot = "rivet", speed = 4, delay = 35, lifetime = 42,
  muzzle = { y = -9, reach = 12 },
  hits = { "hero" }, sound = "rivet",
}

actor "rivet" {
  sheet = { image = "sprites/rivet.png", width = 10, height = 8, y = 2 },
  box = { width = 8, height = 4 },
  frames = { 0, 1 }, frame_ticks = 2, z = 11,
  impact = stock.spawn { kind = "spark", y = 6 },
}
