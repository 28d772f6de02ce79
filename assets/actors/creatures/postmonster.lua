-- The Postmonster, a sorting machine with a taste for letters. Ink rings off its casing. But each round of attacks
-- leaves it out of breath with its hatch open, and then a level shot reaches its heart.
--
-- Each third of its health is a phase, which begins with a roar and is a list of actions in PHASES, or on easy and
-- hard in OTHER_PHASES.
--
-- In Tiled: link `arena` to a `postmonster_arena` or `arena`, one screen in size, with an `arena_gate` at each end and
-- an `inkwell` inside. The hero needs a platform six tiles up to escape the charge. With `drops_in` it is unseen
-- until it falls into the arena from above, so leave the roof open. If `floor` names a layer, that gives way when it is
-- beaten, and where it lands it turns into `postmonster_tamed`, who waits for a letter.

local creature = require "lib/creature"
local delivery = require "lib/delivery"
local fight = require "lib/boss_fight"
local prizes = require "lib/prizes"

local PHASES = {
  -- It spits: jump the low envelopes, and stay down under the high ones.
  { "plod", "inhale", "spit_low", "inhale", "spit_high", "inhale", "spit_low", "plod", "unlatch" },
  -- It stomps: get out from under it, then jump the sparks.
  { "crouch", "leap", "slam", "crouch", "leap", "slam", "inhale", "spit_low", "unlatch" },
  -- It overheats: climb above the charge, then dodge the post that the crash shakes down.
  { "overheat", "charge", "crash", "unlatch" },
}
local OTHER_PHASES = {
  easy = {
    { "plod", "inhale", "spit_low", "plod", "inhale", "spit_high", "plod", "unlatch" },
    { "crouch", "leap", "slam", "plod", "inhale", "spit_low", "unlatch" },
    PHASES[3],
  },
  hard = {
    { "plod", "inhale", "spit_high", "inhale", "spit_low", "plod", "crouch", "leap", "slam", "unlatch" },
    { "crouch", "leap", "slam", "inhale", "spit_high", "crouch", "leap", "slam", "crouch", "leap", "slam", "unlatch" },
    { "overheat", "charge", "crash", "overheat", "charge", "crash", "unlatch" },
  },
}
local TAUNTS = { [2] = "THAT WAS MARKED FRAGILE. NOW I SHALL STAMP YOU.", [3] = "ENOUGH. EXPRESS DELIVERY!" }
local WARNING = "#ffc533"
local WOUNDS_AN_OPENING = { easy = 4, normal = 2, hard = 2 }
local MOUTH, HEART = 46, 40 -- the height of its mouth, and of the top of its hatch
local LEAP_SPEED, LEAP_TICKS = 9, 36

-- The order of things -------------------------------------------------------------------------------------------------

local function round(self)
  return (OTHER_PHASES[world.difficulty] or PHASES)[math.max(self.phase, 1)]
end

local function carry_on(self)
  self:set_action(fight.next_action(self, round(self)))
end

local function doze(self)
  local hero, arena = world.hero, self.arena
  if not hero or hero.defeated then return end
  local inside = arena and math.abs(hero.x - arena.x) < arena.width / 2 - 48
    and hero.y <= arena.y and hero.y > arena.y - arena.height
  if inside or not arena and creature.sees_hero(self, 160, 64) then
    self.full_health = self.health
    fight.lock_arena(self, true)
    self:set_action(arena and self.drops_in and "loom" or "wake")
  end
end

-- Its entrance --------------------------------------------------------------------------------------------------------

particles "loose_post" {
  count = 10, colour = { "#fff8ea", "#c3c9d9", "#dda765" }, size = 4, speed = 5, gravity = 0.12, life = 60,
}

local function hide(self)
  self.visible = not (self.arena and self.drops_in)
end

-- Footsteps overhead, each nearer than the last.
local function tramp(self)
  if self.action_age % 24 ~= 1 then return end
  world.music(false)
  world.sound("boss_stomp")
  world.shake(8, 1 + self.action_age // 24)
  world.emit("loose_post", self.x - 160 + self.action_age * 2, self.arena.y - self.arena.height)
end

local function appear(self)
  self:teleport(self.x, self.arena.y - self.arena.height)
  self.visible = true
end

local function scatter_post(self)
  for side = -1, 1 do world.emit("loose_post", self.x + side * 24, self.y - 16) end
end

local function challenge(self)
  self:say("NO STAMP? NO ADDRESS? THEN YOU ARE LUNCH.")
end

local function announce(self)
  local view = world.view
  local x, y = view.x + view.width / 2, view.y + 44
  local open = math.min(self.action_age / 6, 1)
  draw.rect(x - view.width / 2 * open, y - 6, view.width * open, 48, "#14101f", { alpha = 0.8 })
  if open < 1 then return end
  draw.text("THE POSTMONSTER", x, y, { colour = "#de3a45", align = "centre", scale = 2, outline = true })
  draw.text("Collections: all of them", x, y + 26, { colour = WARNING, align = "centre" })
end

cutscene "postmonster_arrives" { { wait = 170 } }

local function clear_the_air()
  for _, kind in ipairs { "envelope", "floor_spark" } do
    for _, missile in ipairs(world.find { kind = kind }) do missile:set_action("remove") end
  end
end

-- Nothing can hurt the hero during a roar, so it is a safe moment for a retry to go back to.
local function begin_phase(self)
  self.phase, self.step = fight.phase_for_health(self, #PHASES), 0
  clear_the_air()
  if self.phase == 1 then world.music("music/boss.ogg") end
  world.sound("boss_roar")
  world.shake(30)
  fight.checkpoint()
end

-- Attacks -------------------------------------------------------------------------------------------------------------

local function arrows(self, height)
  for ahead = 40 + world.tick * 2 % 24, 280, 24 do
    local x, y = self.x + self.dir * ahead, self.y - height
    draw.line(x - self.dir * 4, y - 4, x, y, WARNING, { width = 2 })
    draw.line(x - self.dir * 4, y + 4, x, y, WARNING, { width = 2 })
  end
end

local function show_lane(self)
  arrows(self, round(self)[self.step + 1] == "spit_high" and MOUTH or 13)
end

local function show_charge(self)
  for height = 12, 72, 30 do arrows(self, height) end
end

local function show_landing(self)
  if not self.mark_x then return end
  local colour = world.tick // 3 % 2 == 0 and WARNING or "#de3a45"
  draw.rect(self.mark_x - 26, self.mark_y - 3, 52, 5, colour, { outline = "#14101f" })
  draw.text("!", self.mark_x, self.mark_y - 30, { colour = colour, align = "centre", scale = 2, outline = true })
end

local function show_heart(self)
  draw.circle(self.x, self.y - 22, 26 - world.tick % 12, "#a9de58", { outline = true, width = 2 })
end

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
      if world.difficulty == "hard" then envelope.vx = self.dir end
      world.sound("throw")
    end,
  }
end

-- It aims at where she is as it leaves the ground, and cannot steer.
local function leap(self)
  self.vy = -LEAP_SPEED
  self.vx = world.hero and math.max(-5, math.min(5, (world.hero.x - self.x) / LEAP_TICKS)) or 0
  self.mark_x, self.mark_y = self.x + self.vx * LEAP_TICKS, self.y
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

local function take_to_heart(self, _, shot)
  if shot and self.y - shot.y > HEART then return fight.shrug() end
  self.wounds = self.wounds + 1
  self:set_action("reel")
  world.emit("loose_post", self.x, self.y - MOUTH)
  world.sound("boss_hit")
  world.shake(4)
end

local function recover(self)
  local phase = fight.phase_for_health(self, #PHASES)
  if phase ~= self.phase then
    if TAUNTS[phase] then self:say(TAUNTS[phase]) end
    return self:set_action("roar")
  end
  self:set_action(self.wounds < WOUNDS_AN_OPENING[world.difficulty] and "open" or "latch")
end

local function blow_up(self)
  if self.action_age % 7 ~= 0 or self.action_age > 84 then return end
  world.spawn("blast", self.x + world.random(-28, 28), self.y - world.random(0, 64))
  world.emit("loose_post", self.x, self.y - MOUTH)
  world.sound("boss_hit")
  world.shake(6)
end

local function make_friends(self)
  fight.lock_arena(self, false)
  prizes.points(5000, self)
  self:say("Oh. Oh, my. All those letters... and not one of them was for me.")
end

-- Its fall ------------------------------------------------------------------------------------------------------------

local function give_up(self)
  world.music(false)
  self:set_action(self.floor == "" and "friendly" or "totter")
end

local function creak(self)
  world.sound("crumble")
  world.shake(30, 2)
  self:say("THIS FLOOR IS RATED FOR TWO TONS. AND I HAVE HAD A LARGE LUNCH.")
end

local function break_floor(self)
  world.set_layer(self.floor, false)
  world.show_bar(nil)
  world.lock_camera(nil)
  world.camera { follow = self, ticks = 10 }
  if self.arena then self.vx = (self.arena.x - self.x) / 48 end -- so that it lands clear of the walls
  world.sound("crumble")
  for _, well in ipairs(world.find { kind = "inkwell", near = self, radius = 400 }) do well:kill() end
  for across = -320, 320, 64 do world.emit("loose_post", self.x + across, self.y) end
end

local function come_round(self)
  world.camera {}
  local tamed = world.spawn("postmonster_tamed", self.x, self.y)
  if not tamed then return end
  prizes.points(5000, self)
  world.music(nil)
  self:kill()
end

local function on_landing(action)
  return function(self, hit) if hit.floor then self:set_action(action) end end
end

delivery.recipient "postmonster_tamed" {
  greeting = "Forty million letters I sorted. I looked inside every one. Not one of them was for me.",
  lines = {
    "'Dear Postmonster. How are you? I am fine. Please stop eating the post. Yours, Wren.'",
    "It has my NAME on it. And a STAMP. Is this what they are FOR?",
    { wren = "Yes. People like to get them." },
    "Oh. Oh, dear. I had better give these back.",
  },
  actor = { sheet = { width = 96, height = 96, x = -14 }, z = -1 },
}

actor "postmonster" {
  sheet = { image = "sprites/postmonster.png", width = 96, height = 96 },
  portrait = "sprites/postmonster_portrait.png",
  box = { width = 52, height = 80 },
  group = "enemy", gravity = true, clip = "no_platforms", always_awake = true,
  health = 12, defeated = "beaten",
  vars = {
    arena = ref(), drops_in = false, floor = "",
    phase = 0, step = 0, wounds = 0, full_health = 0, mark_x = false, mark_y = false,
  },
  touch = stock.hurt, damaged = fight.shrug, think = carry_on,
  start = "asleep",
  actions = {
    asleep = { frames = { 18 }, enter = hide, think = doze, touch = stock.push },
    loom = {
      ticks = 90, enter = function() world.cutscene("postmonster_arrives") end, tick = tramp, think = appear,
      next = "drop", touch = false, shootable = false,
    },
    drop = { motion = "hold", frames = { 7 }, think = false, touch = false, react = on_landing("arrive") },
    arrive = {
      ticks = 64, frames = { 8, 6, 0, 0 }, enter = { thud, scatter_post }, draw = announce, touch = stock.push,
      think = challenge, next = "roar",
    },
    wake = {
      ticks = 40, frames = { 18, 18, 1, 18, 0, 0 }, next = "roar", touch = stock.push, think = challenge,
    },
    roar = { ticks = 56, frames = { 5, 7 }, frame_ticks = 4, enter = begin_phase, touch = stock.push },

    plod = { ticks = 32, frames = { 2, 0, 3, 0 }, frame_ticks = 4, enter = stock.face_hero, tick = keep_distance },
    inhale = {
      ticks = 24, frames = { 1, 4, 4 }, enter = { stock.face_hero, stock.sound { name = "bite" } }, draw = show_lane,
    },
    spit_low = spit(8),
    spit_high = spit(MOUTH - 5),

    crouch = { ticks = 24, frames = { 6 }, enter = { stock.face_hero, stock.sound { name = "lift" } } },
    leap = {
      motion = "hold", frames = { 7 }, think = leap, draw = show_landing,
      react = function(self, hit) if hit.floor then carry_on(self) end end,
    },
    slam = { ticks = 36, frames = { 8, 8, 0 }, enter = { thud, strike_sparks } },

    overheat = {
      ticks = 84, frames = { 9, 10 }, frame_ticks = 4, enter = stock.face_hero, tick = steam, draw = show_charge,
    },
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
      touch = stock.push, damaged = take_to_heart, draw = show_heart,
    },
    reel = { ticks = 14, frames = { 14 }, think = recover, touch = stock.push },
    latch = { ticks = 30, frames = { 11, 0, 1 }, enter = stock.sound { name = "switch" }, touch = stock.push },

    beaten = {
      ticks = 105, frames = { 15, 16, 17 }, frame_ticks = 4, think = give_up, touch = false,
      enter = { clear_the_air, stock.sound { name = "boss_die" } }, tick = blow_up,
    },
    totter = { ticks = 30, frames = { 14 }, enter = creak, think = break_floor, next = "plunge", touch = false },
    plunge = { motion = "hold", frames = { 14 }, think = false, touch = false, react = on_landing("sprawl") },
    sprawl = {
      ticks = 70, frames = { 15, 16, 17 }, frame_ticks = 4, enter = { thud, scatter_post }, think = come_round,
      touch = false,
    },
    friendly = { motion = "hold", frames = { 19 }, think = make_friends, touch = false },
  },
}

-- The part of a level that a boss locks the view to. Draw it as a rectangle.
actor "arena" { box = "object", visible = false, clip = "none", motion = "hold" }

local HEADROOM = 94 -- the least that the view shows above her feet

-- It goes by the lowest of a party, so that nobody on the floor is lost from view.
local function keep_headroom(self)
  local lowest
  for _, hero in ipairs(world.heroes) do
    if not hero.defeated then lowest = math.max(lowest or hero.y, hero.y) end
  end
  self.home = self.home or self.y
  if lowest then self:teleport(self.x, math.min(self.home, lowest - HEADROOM + self.height)) end
end

-- An arena that stays where it is while she is on its floor or shelves, and rises with a high bounce.
actor "postmonster_arena" { extends = "arena", always_awake = true, vars = { home = false }, tick = keep_headroom }
