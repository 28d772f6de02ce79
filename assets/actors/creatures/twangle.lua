-- Twangle, the springcap's wild cousin, who likes being jumped on. It throws back up whatever falls on it, gumdrops
-- too, and a hero on her pogo stick highest of all. It does no harm, and she can walk past it.
--
-- Motion 2, "hold", until something lands.
--
-- In Tiled: `power` is the speed that it gives. That squared is the height of the throw, in px.

local POGO_BONUS = 2

local function throw(self, other)
  if other.y_state ~= "falling" or other.defeated then return end
  other.vy = -self.power - (other.action == "pogo" and POGO_BONUS or 0)
  world.sound("boing")
  world.emit("twangle_spores", self.x, self.y - self.height)
  self:set_action("spring")
end

particles "twangle_spores" {
  count = 10, colour = { "#fff08a", "#ffb0d0" }, speed = 3, spread = 140, gravity = 0.05, life = 30,
}

actor "twangle" {
  sheet = { image = "sprites/twangle.png", width = 32, height = 40 },
  box = { width = 28, height = 18 }, clip = "none", z = -1,
  vars = { power = 11 },
  touches = { "hero", "enemy" }, touch = throw,
  start = "wait",
  actions = {
    wait = { motion = "hold", frames = { 0, 0, 0, 1 }, frame_ticks = 10 },
    spring = { ticks = 14, frames = { 2, 3, 3, 4, 2, 4, 0 }, next = "wait" },
  },
}
