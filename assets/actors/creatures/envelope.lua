-- What the Postmonster throws about: angry envelopes, which a shot tears up, and the sparks of its stomp.

local function vanish(self)
  world.spawn("spark", self.x, self.y + 3)
  self:kill()
end

-- It sinks from the mouth to the y in `level`, and flies on at that height.
local function glide(self)
  if self.level and self.y < self.level then self:nudge(0, math.min(3, self.level - self.y)) end
end

local function show_drop(self)
  for below = 8 + world.tick % 12, 150, 12 do draw.rect(self.x - 1, self.y + below, 2, 5, "#f5822e") end
end

actor "envelope" {
  sheet = { image = "sprites/flaming_envelope.png", width = 24, height = 16, x = -2, y = 3 },
  box = { width = 12, height = 10 },
  group = "enemy", health = 1, clip = "no_platforms", offscreen = "remove", z = 11,
  vars = { level = false },
  frames = { 0, 1, 2, 3 }, frame_ticks = 3,
  touch = stock.hurt, react = vanish,
  start = "fly",
  actions = {
    fly = { move = { x = 3.5 }, tick = glide },
    teeter = { ticks = 28, frames = { 0, 1 }, frame_ticks = 2, touch = false, next = "fall", draw = show_drop },
    fall = { gravity = 0.25, max_fall = 4 },
  },
}

-- It flares under the boss before it runs, which gives the hero time to jump.
actor "floor_spark" {
  sheet = { image = "sprites/blast.png", width = 32, height = 32, y = 9 },
  box = { width = 10, height = 10 },
  clip = "no_platforms", offscreen = "remove", z = 11,
  start = "flare",
  actions = {
    flare = { ticks = 10, frames = { 0, 1 }, next = "run" },
    run = {
      move = { x = 3 }, frames = { 0 }, touch = stock.hurt,
      tick = function(self) if self.action_age % 5 == 0 then world.spawn("dust", self.x, self.y) end end,
      react = function(self, hit) if hit.left or hit.right then vanish(self) end end,
    },
  },
}
