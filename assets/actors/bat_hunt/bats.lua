-- Flitters: plain, big and tin-hatted. They fly over everything, and never bite without warning: each stops and
-- flashes, then swoops along a straight line that the hunter can step out of.
--
-- `style` is how one closes in: "weave" from side to side, in a straight "file", or in a "ring" around her.
-- One that is placed in Tiled hovers until she is within `sight`.

local creature = require "lib/creature"

local FLAP = { 0, 1, 2, 3 }

local SPEED = 1.25

-- There are many bats at once, so their flight is all stock behaviours, which cost far less than Lua.
local function closing_in(reach, how)
  return {
    tick = { stock.chase(how), stock.go { to = "screech", within = reach }, stock.go { to = "hurry", beyond = 200 } },
  }
end

local function resume(self)
  self:set_action(self.style)
end

local function blink(self)
  if self.action_age % 8 == 1 then self.flash = 2 end
end

local function take_aim(self)
  self.aim = world.hero and world.angle(self, world.hero) or 0
  world.sound("chirp")
end

local function draw_bat(self)
  draw.light(self.x, self.y - self.height / 2, self.width + 10)
  draw.image("sprites/belfry_shadow.png", self.x - 7, self.y + 9)
  if self.action == "screech" then
    draw.text("!", self.x, self.y - self.height - 14, { align = "centre", colour = "#ffc533", outline = true })
  elseif self.action == "dizzy" then
    local part = { x = world.tick // 4 % 3 * 24, width = 24, height = 18 }
    draw.image("sprites/belfry_dizzy.png", self.x - 12, self.y - self.height / 2 - 15, { part = part })
  end
end

local function scatter(self)
  world.emit("ink_drops", self.x, self.y - 6)
end

actor "flitter" {
  sheet = { image = "sprites/flitter.png", width = 24, height = 16, y = 2 },
  box = { width = 14, height = 12 },
  group = "enemy", health = 1, defeated = "crumble", clip = "none", always_awake = true, z = 11,
  vars = { style = "weave", sight = 128 },
  frames = FLAP, frame_ticks = 3, draw = draw_bat,
  start = "hover",
  actions = {
    hover = {
      think = function(self) if creature.sees_hero(self, self.sight, self.sight) then resume(self) end end,
    },
    emerge = { ticks = 12, move = { y = -8 }, enter = stock.spawn { kind = "dust" }, think = resume },
    hurry = {
      ticks = 8, tick = stock.chase { speed = 2 * SPEED },
      think = function(self) if creature.sees_hero(self, 160, 100) then resume(self) end end,
    },
    weave = closing_in(56, { speed = SPEED, weave = 55, period = 56 }),
    file = closing_in(56, { speed = SPEED }),
    ring = {
      tick = { stock.chase { speed = 1.5 * SPEED, veer = 20 }, stock.go { to = "circle", within = 96 } },
    },
    circle = {
      tick = {
        stock.chase { speed = 1.5 * SPEED, veer = 83 },
        stock.go { to = "screech", within = 56 }, stock.go { to = "ring", beyond = 104 },
      },
    },
    screech = { ticks = 22, frame_ticks = 1, enter = take_aim, tick = blink, next = "swoop" },
    swoop = { ticks = 30, frames = { 0 }, tick = stock.dash { speed = 2.75 }, touch = stock.hurt, next = "wheel" },
    wheel = { ticks = 24, tick = stock.dash { speed = 1.5, curve = 4 }, think = resume },
    dizzy = { ticks = 90, frames = { 2, 1 }, frame_ticks = 9, think = resume },
    crumble = {
      ticks = 20, frames = { 4, 5, 6, 7 }, frame_ticks = 5, next = "remove",
      enter = { stock.sound { name = "bat_die" }, scatter },
    },
  },
}

-- A stake pierces, unless what it strikes ends it.
local function stop_stake(_, _, shot)
  world.sound("bat_hit")
  if not (shot and shot.wielder) then return end
  shot:kill()
end

actor "big_flitter" {
  extends = "flitter",
  sheet = { image = "sprites/big_flitter.png", width = 40, height = 24 },
  box = { width = 24, height = 20 },
  health = 6,
  vars = { style = "file" },
  frame_ticks = 4,
  damaged = stop_stake,
  actions = {
    file = closing_in(80, { speed = SPEED }),
    screech = { ticks = 30 },
    swoop = { ticks = 40 },
  },
}

-- Stakes glance off its pail, except while it is dizzy: from a bell, or from its own swoop. A pumpkin needs no opening.
local function glance_off(self, _, shot)
  if self.action == "dizzy" or not (shot and shot.wielder) then return end
  world.sound("rivet")
  world.spawn("spark", self.x, self.y - 4)
  shot:kill()
  return 0
end

actor "tinhat_flitter" {
  extends = "flitter",
  sheet = { image = "sprites/tinhat_flitter.png", width = 24, height = 20, y = 2 },
  vars = { style = "file" },
  damaged = glance_off,
  actions = { swoop = { ticks = 26, next = "dizzy" } },
}
