-- An egg that hatches when the hero comes near. The bird flies, jerks down to land, and recovers from a stun.

actor "egg" {
  sheet = { image = "sprites/puffle.png", width = 24, height = 24 },
  box = { width = 12, height = 12 },
  gravity = true,
  start = "lie",
  actions = {
    lie = { tick = stock.go { to = "crack", within = 64 } },
    crack = { ticks = 20, frames = { 0, 3, 0, 3, 4 }, think = function(self) self:become("bird") end },
  },
}

local FLAP = { 3, 4, 5, 4 }

actor "bird" {
  sheet = { image = "sprites/peckish.png", width = 40, height = 32 },
  box = { width = 20, height = 20 },
  group = "enemy", health = 1, defeated = "stunned",
  touch = stock.hurt,
  start = "stand",
  actions = {
    stand = { ticks = 35, gravity = true, frames = { 0, 1, 2, 0 }, think = stock.face_hero, next = "rise" },
    rise = { ticks = 24, move = { y = -48 }, frames = FLAP, frame_ticks = 2, next = "fly" },
    fly = { ticks = 60, tick = stock.fly { speed = 1.5 }, frames = FLAP, frame_ticks = 3, next = "land" },
    land = {
      motion = "step_think", ticks = 5, move = { y = 10 }, frames = { 6 },
      think = stock.face_hero, react = stock.go { to = "stand" },
    },
    stunned = {
      motion = "hold", frames = { 7, 8, 9 }, frame_ticks = 4, touch = false,
      tick = stock.stunned { stun_ticks = 105 },
    },
  },
}

level "bird" { title = "The Bird", listed = true }
