-- Scenery that flies over the world map.

actor "map_gull" {
  sheet = { image = "sprites/map_gull.png", width = 16, height = 8 },
  clip = "none", z = 20, frames = { 0, 1, 2, 1 }, frame_ticks = 5,
  tick = stock.fly { speed = 0.75, range = 110, bob = 8, period = 120 },
}
