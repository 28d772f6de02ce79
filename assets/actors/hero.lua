-- Wren. The stock moves do the work, and each figure of theirs is a setting that a mod can change:
--
--     patch "hero" { jump_velocity = 6, settings = { walk_speed = 4 } }
--
-- Take an action away (`actions = { pogo = false }`) and she no longer makes that move.

local looks = require "lib/wren_looks"

local function on_ground(frames, frame_ticks, look)
  return { think = { stock.hero_ground, look }, frames = frames, frame_ticks = frame_ticks }
end

-- On a pole, a ladder or a ledge she has no weight, and the camera treats it as ground.
local function holding(think, frames, frame_ticks)
  return {
    think = think, frames = frames, frame_ticks = frame_ticks,
    gravity = false, clip = "no_platforms", camera = "settle",
  }
end

local function shooting(frame)
  return { think = stock.hero_shoot, frames = { frame }, draw = looks.muzzle_flash }
end

-- What she does at a thing whose `gesture` names this action. `at` is the tick on which the thing is used.
local function gesture(ticks, frames, how)
  return { ticks = ticks, frames = frames, next = "stand", think = stock.hero_gesture(how) }
end

-- Left alone, she blinks, and then reads somebody's letter.
local idle = {}
for step = 1, 64 do
  idle[step] = step > 44 and 2 + step // 5 % 2 or step % 16 == 0 and 1 or 0
end

actor "hero" {
  sheet = { image = "sprites/wren.png", width = 40, height = 48 },
  box = { width = 16, height = 32 },
  group = "hero", z = 10,
  gravity = true, jump_velocity = 5, x_state = "still",
  health = 1, defeated = "die",
  weapon = "stamper",
  vars = { looks_landed = -9 }, -- the tick of her last landing
  settings = { land_effect = "dust", look_up_y = 190, look_down_y = 45 },
  portrait = "sprites/wren_portrait.png",

  motion = "slide_think",
  tick = stock.hazards, react = { stock.hero_react, looks.react }, damaged = stock.hero_shield,

  start = "stand",
  actions = {
    stand = on_ground(idle, 4, looks.stand),
    walk = on_ground({ 4, 5, 6, 7, 8, 9 }, 2, looks.walk),
    look_up = on_ground { 31 },
    look_down = on_ground { 33 },
    stand_up = { think = stock.hero_wait, ticks = 2, frames = { 32 }, next = "stand" },

    jump = { think = { stock.hero_air, looks.jump }, frames = { 10 } },
    fall = { think = { stock.hero_air, looks.fall }, frames = { 11 } },
    pogo = { think = { stock.hero_pogo, looks.pogo }, camera = "free" },

    hang = holding({ stock.hero_hang, looks.hang }, { 26 }),
    pull_up = holding(stock.hero_pull_up, { 27, 28, 28, 29, 29, 30 }, 4),
    pole = holding(stock.hero_pole, { 22 }),
    pole_up = holding(stock.hero_pole, { 23, 22, 24, 22 }, 4),
    pole_down = holding({ stock.hero_pole, looks.slide }, { 25 }),
    ladder_rest = holding({ stock.hero_pole, looks.ladder_rest }, { 35 }),
    ladder_step = holding({ stock.hero_pole, looks.ladder_step }, { 36, 35, 37, 35 }, 3),

    shoot = shooting(14),
    shoot_up = shooting(15),
    air_shoot = shooting(16),
    air_shoot_up = shooting(17),
    air_shoot_down = shooting(18),
    pole_shoot = holding(stock.hero_shoot, { 19 }),
    pole_shoot_up = holding(stock.hero_shoot, { 20 }),
    pole_shoot_down = holding(stock.hero_shoot, { 21 }),

    approach = { think = stock.hero_approach, frames = { 4, 5, 6, 7, 8, 9 }, frame_ticks = 2 },
    press = gesture(8, { 34 }, { at = 4 }),
    unlock = gesture(7, { 34 }, { at = 7 }),
    enter = gesture(23, { 35, 36, 35, 37, 35, 36 }, { at = 23, safe_ticks = 55 }),

    -- lib/delivery.lua has her take these.
    offer = { think = { stock.hero_wait, looks.offer }, ticks = 20, frames = { 40 }, next = "stand" },
    cheer = { think = { stock.hero_wait, looks.cheer }, ticks = 70, frames = { 40 }, next = "stand" },

    die = {
      think = { stock.hero_die, looks.die }, frames = { 38, 39 }, frame_ticks = 4,
      gravity = 0.375, clip = "none", camera = "still", touchable = false,
    },
  },
}

weapon "stamper" {
  shot = "ink_bolt", speed = 8, delay = 8, lifetime = 30,
  muzzle = { x = 0, y = -20, reach = 12 },
  hits = { "enemy" }, sound = "shoot",
}

actor "ink_bolt" {
  sheet = { image = "sprites/ink_bolt.png", width = 12, height = 12 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 2, z = 11,
  impact = {
    stock.spawn { kind = "spark", x = 4, y = 2 }, stock.sound { name = "spark" },
    function(self, target) world.emit(target and "stars" or "ink_drops", self.x, self.y - 6) end,
  },
}
