-- Forkling, a forklift with no driver. Its prongs hurt, but the pallet on its head is a platform, and saws mean nothing
-- to it. It shoves crates, and spears any creature in its way. A shot stalls it for a while.
--
-- Motion 0, "slide". At each end of its run it stops and beeps, which is the moment to get on.
--
-- In Tiled: `range` as for the trundle.

local creature = require "lib/creature"

local function drive(self)
  if self.range > 0 and (self.x - self.home) * self.dir >= self.range then self:set_action("beep") end
end

local function stop(self, hit)
  if hit.left or hit.right or hit.edge then self:set_action("beep") end
end

local function spear(self, other)
  local is_ahead, is_low = (other.x - self.x) * self.dir > 8, other.y > self.y - 12
  if is_ahead and is_low and other.kind ~= self.kind then other:damage(1, self) end
end

local function stall(self)
  if self.action ~= "stalled" then world.sound("stun") end
  self:set_action("stalled")
  return 0
end

actor "forkling" {
  sheet = { image = "sprites/forkling.png", width = 40, height = 44 },
  box = { width = 30, height = 30 },
  group = "enemy", gravity = true, health = 1, carrier = true, pushes = true, touches = { "hero", "enemy" },
  vars = { range = 0, home = false },
  damaged = stall, enter = creature.settle,
  start = "drive",
  actions = {
    drive = { move = { x = 1.5 }, frames = { 0, 1 }, frame_ticks = 3, think = drive, react = stop, touch = spear },
    beep = {
      ticks = 45, frames = { 2, 0 }, frame_ticks = 5, enter = stock.sound { name = "chirp" }, next = "drive",
      think = function(self) creature.head(self, -self.dir) end,
    },
    stalled = { ticks = 90, frames = { 3, 4, 5 }, frame_ticks = 4, next = "drive" },
  },
}
