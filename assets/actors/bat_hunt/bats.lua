-- Flitters, and the big flitter. They fly over everything, and never bite without warning: each stops and flashes,
-- then swoops along a straight line that the hunter can step out of.
--
-- `style` is how one closes in: "weave" from side to side, in a straight "file", or in a "ring" around her.
-- One that is placed in Tiled hovers until she is within `sight`.

local creature = require "lib/creature"

local FLAP = { 0, 1, 2, 3 }

-- A bat that left the map would be gone, so one that belongs to a hunt keeps within its box.
local function fly(self, angle, speed)
  local dx, dy = world.vector(angle, speed)
  local yard = self.hunt
  if yard then
    dx = math.max(yard.x - yard.width / 2, math.min(self.x + dx, yard.x + yard.width / 2)) - self.x
    dy = math.max(yard.y - yard.height, math.min(self.y + dy, yard.y)) - self.y
  end
  self:nudge(dx, dy)
end

local function close_in(self)
  local hero = world.hero
  if not hero then return end
  local distance = math.sqrt((hero.x - self.x) ^ 2 + (hero.y - self.y) ^ 2)
  local veer, speed = 0, self.speed
  if self.style == "weave" then
    veer = 55 * math.sin((self.action_age + self.id * 7) / 9)
  elseif self.style == "ring" then
    veer, speed = distance < 96 and 83 or 20, speed * 1.5
  end
  if distance > 200 then speed = speed * 2 end -- out of sight, it hurries
  fly(self, world.angle(self, hero) + veer, speed)
  if distance < self.reach and creature.in_view(self) then self:set_action("screech") end
end

local function blink(self)
  if self.action_age % 8 == 1 then self.flash = 2 end
end

local function take_aim(self)
  self.aim = world.hero and world.angle(self, world.hero) or 0
  world.sound("chirp")
end

actor "flitter" {
  sheet = { image = "sprites/flitter.png", width = 24, height = 16, y = 2 },
  box = { width = 14, height = 12 },
  group = "enemy", health = 1, defeated = "crumble", clip = "none", always_awake = true, z = 11,
  vars = { style = "weave", speed = 1.25, reach = 56, sight = 128, hunt = ref() },
  frames = FLAP, frame_ticks = 3,
  start = "hover",
  actions = {
    hover = {
      think = function(self) if creature.sees_hero(self, self.sight, self.sight) then self:set_action("chase") end end,
    },
    emerge = { ticks = 12, move = { y = -8 }, enter = stock.spawn { kind = "dust" }, next = "chase" },
    chase = { think = close_in },
    screech = { ticks = 22, frame_ticks = 1, enter = take_aim, tick = blink, next = "swoop" },
    swoop = {
      ticks = 30, frames = { 0 }, touch = stock.hurt, next = "wheel",
      tick = function(self) fly(self, self.aim, self.speed * 2.25) end,
    },
    wheel = { ticks = 24, tick = function(self) fly(self, self.aim + self.action_tick * 4, 1.5) end, next = "chase" },
    crumble = {
      ticks = 20, frames = { 4, 5, 6, 7 }, frame_ticks = 5, next = "remove",
      enter = stock.sound { name = "bat_die" },
    },
  },
}

-- A stake pierces, unless what it strikes ends it.
local function stop_stake(self, _, shot)
  world.sound("bat_hit")
  if not (shot and shot.wielder) then return end
  fly(self, shot.aim, 5)
  shot:kill()
end

actor "big_flitter" {
  extends = "flitter",
  sheet = { image = "sprites/big_flitter.png", width = 40, height = 24 },
  box = { width = 24, height = 20 },
  health = 6,
  vars = { style = "file", reach = 80 },
  frame_ticks = 4,
  damaged = stop_stake,
  actions = {
    screech = { ticks = 30 },
    swoop = { ticks = 40 },
  },
}
