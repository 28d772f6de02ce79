-- Wick, the candle. An actor is always in one of its actions, and `stock` holds ready-made behaviours for them.
-- The stock hero can also shoot, grab ledges and ride a pogo stick, once it has actions for those.

actor "hero" {
  sheet = { image = "sprites/hero.png", width = 16, height = 24 }, -- frames count from 0, and face right
  box = { width = 10, height = 16 },                               -- the part that collides
  group = "hero", z = 1,
  gravity = true, jump_velocity = 4.5, x_state = "still",
  health = 3, mercy_ticks = 50, defeated = "snuffed",
  settings = { walk_speed = 2.5, jump_boost = 7, die_sound = "steam" },

  motion = "slide_think", -- `think` runs on every tick
  react = stock.hero_react,
  damaged = function() world.sound("hurt") end,
  draw = function(self) draw.light(self.x, self.y - 18, 40 + 14 * self.health + 2 * math.sin(world.tick / 3)) end,

  start = "stand",
  actions = {
    stand = { think = stock.hero_ground, frames = { 0, 1, 2, 3 }, frame_ticks = 5 },
    walk = { think = stock.hero_ground, frames = { 4, 5, 6, 7 }, frame_ticks = 3 },
    jump = { think = stock.hero_air, frames = { 8 } },
    fall = { think = stock.hero_air, frames = { 9 } },
    ladder_rest = { think = stock.hero_pole, frames = { 8 } },
    ladder_step = { think = stock.hero_pole, frames = { 8, 9 }, frame_ticks = 5 },
    snuffed = { think = stock.hero_die, frames = { 10 }, clip = "none", camera = "still", touchable = false },
  },
}
