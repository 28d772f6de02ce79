-- Ink that comes back, for places where the hero cannot go on without it. It fills whenever she has fewer than
-- `below` shots, once it has stood empty for `refill` ticks.

local function fill(self)
  if self.action_age < self.refill or world.vars.ammo >= self.below then return end
  world.spawn("spark", self.x, self.y)
  self:set_action("full")
end

local function take(self)
  world.vars.ammo = world.vars.ammo + 5
  world.sound("ammo")
  world.emit("sparkle", self.x, self.y - 8)
  self:set_action("empty")
end

actor "inkwell" {
  sheet = { image = "sprites/ink.png", width = 16, height = 16, mirror = false },
  box = { width = 14, height = 14 },
  clip = "none", motion = "hold", always_awake = true,
  vars = { below = 3, refill = 70 },
  enter = function(self) self.visible = self.action == "full" end,
  start = "full",
  actions = {
    full = { frames = { 0, 1, 2, 3 }, frame_ticks = 3, touch = take },
    empty = { tick = fill },
  },
}
