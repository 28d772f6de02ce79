-- Things that are only seen. Each plays its frames once and goes.

local function effect(name, width, height, frames, ticks)
  actor(name) {
    sheet = { image = "sprites/" .. name .. ".png", width = width, height = height },
    clip = "none", offscreen = "remove", z = 12,
    frames = frames, ticks = ticks, next = "remove",
  }
end

effect("dust", 24, 8, { 0, 1, 2, 3 }, 8)
effect("spark", 16, 16, { 0, 1, 2, 3 }, 8)
effect("blast", 32, 32, { 0, 1, 2, 3, 4 }, 15)

-- A number that floats up from a pickup. lib/prizes.lua chooses its frame.
actor "points" {
  sheet = { image = "sprites/points.png", width = 20, height = 8, mirror = false },
  clip = "none", offscreen = "remove", z = 12,
  ticks = 24, move = { y = -20 }, next = "remove",
}
