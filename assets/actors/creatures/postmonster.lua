-- The Postmonster, a sorting machine with a taste for letters. Ink rings off its casing. But each round of attacks
-- leaves it out of breath with its hatch open, and then a level shot reaches its heart.
--
-- Each third of its health is a phase, which begins with a roar and is a list of actions in PHASES.
--
-- In Tiled: link `arena` to a rectangle of that class, one screen in size, with an `arena_gate` at each end and an
-- `inkwell` inside. The hero needs a platform six tiles up to escape the charge.

local creature = require "lib/creature"
local prizes = require "lib/prizes"

local PHASES = {
  -- It spits: jump the low envelopes, and stay down under the high ones.
  { "plod", "inhale", "spit_low", "inhale", "spit_high", "inhale", "spit_low", "plod", "unlatch" },
  -- It stomps: get out from under it, then jump the sparks.
  { "crouch", "leap", "slam", "crouch", "leap", "slam", "inhale", "spit_low", "unlatch" },
  -- It overheats: climb above the charge, then dodge the post that the crash shakes down.
  { "overheat", "charge", "crash", "unlatch" },
}
local WOUNDS_AN_OPENING = 2
local MOUTH, HEART = 46, 40 -- the height of its mouth, and of the top of its hatch
local LEAP_SPEED, LEAP_TICKS = 9, 36

-- The order of things -------------------------------------------------------------------------------------------------

local function carry_on(self)
  self.step = self.step % #PHASES[self.phase] + 1
  self:set_action(PHASES[self.phase][self.step])
end

local function phase_for_health(self)
  return #PHASES - (self.health * #PHASES - 1) // self.full_health
end

local function lock_arena(self, locked)
  world.show_bar(locked and self or nil)
  if not self.arena then return end
  world.lock_camera(locked and self.arena or nil)
  for _, gate in ipairs(world.find { kind = "arena_gate", near = self.arena, radius = self.arena.width }) do
    if gate.shut ~= locked then gate:use(self) end
  end
end

local function doze(self)
  local hero, arena = world.hero, self.arena
  if not hero or hero.defeated then return end
  local inside = arena and math.abs(hero.x - arena.x) < arena.width / 2 - 48
    and hero.y <= arena.y and hero.y > arena.y - arena.height
  if inside or not arena and creature.sees_hero(self, 160, 64) then
    self.full_health = self.health
    lock_arena(self, true)
    self:set_action("wake")
  end
end

local function clear_the_air()
  for _, kind in ipairs { "envelope", "floor_spark" } do
    for _, missile in ipairs(world.find { kind = kind }) do missile:set_action("remove") end
  end
end

-- Nothing can hurt the hero during a roar, so it is a safe moment for a retry to go back to.
local function begin_phase(self)
  self.phase, self.step = phase_for_health(self), 0
  clear_the_air()
  world.sound("boss_roar")
  world.shake(30)
  if world.difficulty ~= "hard" and world.hero and not world.hero.defeated then world.checkpoint() end
end

-- Attacks -------------------------------------------------------------------------------------------------------------

local function keep_distance(self)
  local gap = world.hero and math.abs(world.hero.x - self.x) or 0
  self:nudge(gap > 180 and self.dir or gap < 150 and -self.dir or 0, 0)
end

local function spit(height)
  return {
    ticks = 16, frames = { 5, 5, 0 },
    enter = function(self)
      local envelope = world.spawn("envelope", self.x + self.dir * 12, self.y - MOUTH + 5)
      if not envelope then return end
      envelope.x_state, envelope.level = self.last_x_state, self.y - height
      world.sound("throw")
    end,
  }
end

-- It aims at where she is as it leaves the ground, and cannot steer.
local function leap(self)
  self.vy = -LEAP_SPEED
  self.vx = world.hero and math.max(-5, math.min(5, (world.hero.x - self.x) / LEAP_TICKS)) or 0
  world.sound("jump")
end

local function thud(self)
  self.vx = 0
  world.sound("boss_stomp")
  world.shake(12)
end

local function strike_sparks(self)
  for side = -1, 1, 2 do
    local spark = world.spawn("floor_spark", self.x + side * 8, self.y)
    if spark then creature.head(spark, side) end
  end
end

local function steam(self)
  if self.action_age % 10 ~= 1 then return end
  world.spawn("dust", self.x - self.dir * 24, self.y)
  world.sound(self.action == "charge" and "land" or "push")
end

local function shake_down_post(self)
  for place = 1, 4 do
    local envelope = world.spawn("envelope", self.x - self.dir * (place * 68 + world.random(-12, 12)), self.y - 156)
    if envelope then envelope:set_action("teeter") end
  end
end

-- Wounds --------------------------------------------------------------------------------------------------------------

local function ring()
  world.sound("bump")
  return 0
end

local function take_to_heart(self, _, shot)
  if shot and self.y - shot.y > HEART then return ring() end
  self.wounds = self.wounds + 1
  self:set_action("reel")
  world.sound("boss_hit")
  world.shake(4)
end

local function recover(self)
  if phase_for_health(self) ~= self.phase then return self:set_action("roar") end
  self:set_action(self.wounds < WOUNDS_AN_OPENING and "open" or "latch")
end

local function blow_up(self)
  if self.action_age % 7 ~= 0 or self.action_age > 84 then return end
  world.spawn("blast", self.x + world.random(-28, 28), self.y - world.random(0, 64))
  world.sound("boss_hit")
  world.shake(6)
end

local function make_friends(self)
  lock_arena(self, false)
  prizes.points(5000, self)
  self:say("Oh. Oh, my. All those letters... and not one of them was for me.")
end

actor "postmonster" {
  sheet = { image = "sprites/postmonster.png", width = 96, height = 96 },
  box = { width = 52, height = 80 },
  group = "enemy", gravity = true, clip = "no_platforms", always_awake = true,
  health = 12, defeated = "beaten",
  vars = { arena = ref(), phase = 0, step = 0, wounds = 0, full_health = 0 },
  touch = stock.hurt, damaged = ring, think = carry_on,
  start = "asleep",
  actions = {
    asleep = { frames = { 18 }, think = doze, touch = stock.push },
    wake = {
      ticks = 40, frames = { 18, 18, 1, 18, 0, 0 }, next = "roar", touch = stock.push,
      think = function(self) self:say("NO STAMP? NO ADDRESS? THEN YOU ARE LUNCH.") end,
    },
    roar = { ticks = 56, frames = { 5, 7 }, frame_ticks = 4, enter = begin_phase, touch = stock.push },

    plod = { ticks = 32, frames = { 2, 0, 3, 0 }, frame_ticks = 4, enter = stock.face_hero, tick = keep_distance },
    inhale = { ticks = 24, frames = { 1, 4, 4 }, enter = { stock.face_hero, stock.sound { name = "bite" } } },
    spit_low = spit(8),
    spit_high = spit(MOUTH - 5),

    crouch = { ticks = 24, frames = { 6 }, enter = { stock.face_hero, stock.sound { name = "lift" } } },
    leap = {
      motion = "hold", frames = { 7 }, think = leap,
      react = function(self, hit) if hit.floor then carry_on(self) end end,
    },
    slam = { ticks = 36, frames = { 8, 8, 0 }, enter = { thud, strike_sparks } },

    overheat = { ticks = 84, frames = { 9, 10 }, frame_ticks = 4, enter = stock.face_hero, tick = steam },
    charge = {
      ticks = 140, move = { x = 420 }, frames = { 9, 10 }, frame_ticks = 2, tick = steam,
      react = function(self, hit) if hit.left or hit.right or hit.edge then carry_on(self) end end,
    },
    crash = { ticks = 50, frames = { 8, 6, 6, 8 }, enter = { thud, shake_down_post }, touch = stock.push },

    unlatch = {
      ticks = 12, frames = { 11 }, next = "open", think = false, touch = stock.push,
      enter = { stock.sound { name = "door" }, function(self) self.wounds = 0 end },
    },
    open = {
      ticks = 100, frames = { 12, 13 }, frame_ticks = 5, next = "latch", think = false,
      touch = stock.push, damaged = take_to_heart,
    },
    reel = { ticks = 14, frames = { 14 }, think = recover, touch = stock.push },
    latch = { ticks = 30, frames = { 11, 0, 1 }, enter = stock.sound { name = "switch" }, touch = stock.push },

    beaten = {
      ticks = 105, frames = { 15, 16, 17 }, frame_ticks = 4, next = "friendly", think = false, touch = false,
      enter = { clear_the_air, stock.sound { name = "boss_die" } }, tick = blow_up,
    },
    friendly = { motion = "hold", frames = { 19 }, think = make_friends, touch = false },
  },
}

-- The part of a level that a boss locks the view to. Draw it as a rectangle.
actor "arena" { box = "object", visible = false, clip = "none", motion = "hold" }
