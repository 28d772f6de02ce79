-- Peckish, a bird too fat to fly far. It pecks, flaps up over the hero, squawks, and comes down in jerks.
-- A stun lasts only five seconds.
--
-- Motion 3, "step_think": its landing moves all at once every few ticks, yet it watches the hero on every one.
--
-- In Tiled: stand it on the ground with four tiles of air above. `range` is how many px it strays.

local creature = require "lib/creature"

local HEIGHT = 48 -- of its flight: the hero can walk under it, and shoot up

local function watch(self)
  creature.head(self, creature.sees_hero(self, 160, 96) or 0)
end

-- It comes down over the hero, or when it tires, but only where there is something to stand on.
local function look_for_landing(self)
  creature.keep_in_range(self)
  local ready = self.action_age > 70 or creature.sees_hero(self, 12, 96)
  if ready and creature.in_view(self) and creature.floor_below(self.x, self.y, HEIGHT + 24) then
    self:set_action("squawk")
  end
end

local function jerk_down(self)
  watch(self)
  if self.action_age > 70 then self:set_action("fly") end -- the floor has gone
end

local FLAP = { 3, 4, 5, 4 }

actor "peckish" {
  sheet = { image = "sprites/peckish.png", width = 40, height = 32 },
  box = { width = 20, height = 20 },
  group = "enemy", health = 1, defeated = "stunned",
  vars = { range = 96, home = false },
  touch = stock.hurt,
  start = "peck",
  actions = {
    peck = {
      ticks = 48, gravity = true, frames = { 0, 0, 1, 2, 1, 2, 0, 0 },
      enter = creature.settle,
      think = function(self)
        if creature.sees_hero(self, 128, 64) then return self:set_action("take_off") end
        creature.head(self, -self.dir)
      end,
    },
    take_off = {
      ticks = 24, move = { y = -HEIGHT }, clip = "no_platforms", frames = FLAP, frame_ticks = 2, next = "fly",
      enter = { watch, stock.spawn { kind = "dust" }, function(self) self.vy = 0 end },
    },
    fly = {
      motion = "slide_think", ticks = 12, move = { x = 18 }, clip = "no_platforms", frames = FLAP,
      think = look_for_landing, react = stock.turn_at_walls,
    },
    squawk = { ticks = 14, frames = FLAP, frame_ticks = 1, enter = stock.sound { name = "chirp" }, next = "land" },
    land = {
      motion = "step_think", ticks = 6, move = { y = 10 }, frames = { 6 },
      think = jerk_down, react = stock.go { to = "peck" },
    },
    stunned = creature.dazed(7, 175),
  },
}
