-- The Inkspector, an octopus of the Customs, who has impounded the lighthouse. He stamps whatever moves. When his stamp
-- sticks he lifts it to his monocle to check it, with whoever has climbed on, and then a level shot reaches his eye.
--
-- Each third of his health is a phase, which begins with a roar and is a list of actions in PHASES.
--
-- In Tiled: stand him on the floor in the middle of an `arena`, and link `arena` to that. It needs an `inkwell`, and an
-- `arena_gate` at each way out. `prize` names a kind that appears once he has gone.

local fight = require "lib/boss_fight"
local prizes = require "lib/prizes"
local sea = require "lib/tidewater"

local PHASES = {
  -- He stamps: step out from under it, then ride it up.
  { "aim", "wind_up", "slam", "stuck" },
  -- He sweeps the floor with his bill spike, and stamps everything in duplicate.
  { "sweep", "aim", "wind_up", "slam", "aim", "wind_up", "slam", "stuck" },
  -- He calls down lightning, and then does all that.
  { "summon", "sweep", "aim", "wind_up", "slam", "stuck" },
}
-- On hard his lunge is a sweep that he does not wait for, so that the spike and the stamp come at once.
local HARD_PHASES = {
  { "lunge", "aim", "wind_up", "slam", "stuck" },
  { "summon", "aim", "wind_up", "slam", "aim", "wind_up", "slam", "stuck" },
  { "summon", "lunge", "aim", "wind_up", "slam", "aim", "wind_up", "slam", "stuck" },
}
local SAYINGS = { [2] = "THAT WILL HAVE TO BE FILLED IN TWICE.", [3] = "I AM REFERRING THIS TO A HIGHER AUTHORITY." }
local PERCH, HOVER, ARM_LENGTH = 72, 76, 76 -- heights of him and his stamp, and how far aside he holds it
local SIT = { 0, 1 } -- frames
local CHIN = 28 -- above his y
local CLEAR_OF_TOWER, CLEAR_OF_ROCKS = 200, 400 -- how far aside he falls
local LEAP_TICKS, SPIKE_SPEED = 44, 5

-- His stamp and spike -------------------------------------------------------------------------------------------------

local function draw_arm(boss, x, y)
  local from_x, from_y = boss.x + (x < boss.x and -14 or 14), boss.y - 30
  local count = 16 + math.floor(math.abs(x - from_x) + math.abs(y - from_y)) // 5
  for pass, colour in ipairs { "#14101f", "#572a7a", "#9547b5", "#ffb0d0" } do
    for n = 0, count, pass == 4 and 3 or 1 do
      local along = n / count
      local sag = math.sin(along * math.pi) * (math.sin(along * 7 + world.tick / 7) * 5 - 18)
      local radius, shift = pass == 4 and 1 or 7.5 - pass - along * 1.5, ({ 0, 0, -1, 2 })[pass]
      draw.circle(from_x + (x - from_x) * along, from_y + (y - from_y) * along * along + sag + shift, radius, colour)
    end
  end
end

actor "rubber_stamp" {
  sheet = { image = "sprites/rubber_stamp.png", width = 46, height = 28, mirror = false },
  box = { width = 40, height = 24 },
  clip = "none", always_awake = true, z = 3,
  vars = { to_x = 0, to_y = 0, speed = 0, deadly = false },
  tick = function(self)
    self:nudge(sea.clamp(self.to_x - self.x, self.speed), sea.clamp(self.to_y - self.y, self.speed))
  end,
  touch = function(self, hero) if self.deadly then hero:damage(1, self) end end,
}

actor "stuck_stamp" { extends = "rubber_stamp", box = { width = 46 }, carrier = true }

actor "bill_spike" {
  sheet = { image = "sprites/bill_spike.png", width = 44, height = 24 },
  box = { width = 28, height = 14 },
  clip = "none", always_awake = true, z = 4, frames = { 0, 1 }, frame_ticks = 3,
  draw = function(self) draw.light(self.x, self.y - 8, 44) end,
  start = "poised",
  actions = {
    poised = { ticks = 35, next = "thrust", enter = stock.sound { name = "lift" } },
    thrust = { ticks = 80, move = { x = 80 * SPIKE_SPEED }, next = "remove", touch = stock.hurt },
  },
}

local function send_stamp(self, x, height, speed)
  local stamp = self.stamp
  if stamp then stamp.to_x, stamp.to_y, stamp.speed = x or stamp.x, self.floor - height, speed end
end

local function hold_stamp_up(self)
  send_stamp(self, self.x + (self.stamp and self.stamp.x < self.x and -1 or 1) * ARM_LENGTH, 80, 2.5)
end

local function set_stamp(self, kind, deadly)
  local stamp = self.stamp
  if not stamp then return end
  stamp.deadly, stamp.frame = deadly, 0
  if stamp.kind ~= kind then stamp:become(kind) end
end

-- The order of things -------------------------------------------------------------------------------------------------

local function carry_on(self)
  local action = fight.next_action(self, (world.difficulty == "hard" and HARD_PHASES or PHASES)[self.phase])
  set_stamp(self, action == "stuck" and "stuck_stamp" or "rubber_stamp", false)
  self:set_action(action)
end

local function lurk(self)
  local hero = world.hero
  self.visible = false
  if hero and not hero.defeated and math.abs(hero.x - self.x) < 80 and hero.y == self.y then
    self.home, self.floor, self.full_health = self.x, self.y, self.health
    world.cutscene("inkspector_arrives")
  end
end

-- He comes up from the sea in one bound.
local function leap_in(self)
  local left = 1 - self.action_age / LEAP_TICKS
  self.visible = true
  local y = self.floor - PERCH - 420 * left + 640 * left * left
  self:teleport(self.home + 150 * left, math.min(y, world.size.height))
end

local function thud()
  world.sound("boss_stomp")
  world.shake(10)
end

local function rumble(self)
  fight.lock_arena(self, true)
  world.music(false)
  world.sound("rumble")
  world.shake(40, 2)
end

local function take_out_stamp(self)
  self.stamp = world.spawn("rubber_stamp", self.x + 20, self.y)
  hold_stamp_up(self)
  world.music("music/boss.ogg")
end

cutscene "inkspector_arrives" {
  { call = rumble },
  { wait = 40 },
  { call = function(self) self:set_action("leap") end },
  { wait = LEAP_TICKS + 20 },
  { say = "HALT. CUSTOMS. THIS LIGHT HAS BEEN LEAVING THE ISLAND WITHOUT A PERMIT. ANYTHING TO DECLARE?" },
  { say = "You're sitting on a lighthouse.", who = "hero" },
  { call = take_out_stamp },
  { call = function(self) self:set_action("roar") end },
}

-- Nothing can hurt the hero during a roar, so it is a safe moment for a retry to go back to.
local function begin_phase(self)
  self.phase, self.step = fight.phase_for_health(self, #PHASES), 0
  world.sound("boss_roar")
  world.shake(24)
  if SAYINGS[self.phase] then self:say(SAYINGS[self.phase]) end
  fight.checkpoint()
end

-- Attacks -------------------------------------------------------------------------------------------------------------

local function aim(self)
  local x = world.hero and world.hero.x or self.x
  send_stamp(self, self.x + sea.clamp(x - self.x, 168), HOVER, 5)
end

local function wind_up(self)
  send_stamp(self, nil, HOVER + 16, 1)
  if self.stamp then self.stamp.frame = self.action_age // 2 % 2 end
  if self.action_age >= ({ easy = 30, normal = 20, hard = 15 })[world.difficulty] then carry_on(self) end
end

local function slam(self)
  send_stamp(self, nil, 0, 16)
  if not self.stamp then return end
  self.stamp.deadly = self.stamp.y < self.floor
  if self.stamp.deadly or self.action_age ~= 8 then return end
  thud()
  for side = -1, 1, 2 do world.emit("ink_drops", self.stamp.x + side * 22, self.floor) end
end

local function tug(self)
  for _, hero in ipairs(world.heroes) do
    if self.stamp and hero.ground == self.stamp then self:set_action("lift") end
  end
end

-- It comes from the side that is further from her.
local function sweep(self)
  hold_stamp_up(self)
  local way = world.hero and world.hero.x < self.x and -1 or 1
  local spike = world.spawn("bill_spike", self.x - way * 178, self.floor)
  if spike then spike.x_state = way < 0 and "left" or "right" end
end

local function summon(self)
  local gap = world.difficulty == "hard" and 16 or 26
  if self.action_age % gap == 1 and self.action_age < 100 and world.hero then
    world.spawn("coast_thunderbolt", world.hero.x, self.floor)
  end
end

local function draw_boss(self)
  draw.light(self.x, self.y - 44, 90, { softness = 0.6 })
  local stamp = self.stamp
  if not stamp then return end
  draw_arm(self, stamp.x + (stamp.x < self.x and 20 or -20), stamp.y - 14)
  draw.light(stamp.x, stamp.y - 12, 52)
  if self.action == "aim" or self.action == "wind_up" then
    draw.rect(stamp.x - 20, self.floor - 2, 40, 5, self.action == "aim" and "#14101f" or "#de3a45", { alpha = 0.7 })
  elseif self.action == "stuck" then
    draw.text("Hop on!", stamp.x, stamp.y - 46 + world.tick // 6 % 2, { align = "centre", outline = true })
  elseif self.action == "peer" then
    draw.text("Ink his eye!", stamp.x, stamp.y + 4 + world.tick // 6 % 2, { align = "centre", outline = true })
  end
  for _, spike in ipairs(world.find { kind = "bill_spike" }) do
    draw_arm(self, spike.x - spike.dir * 16, spike.y - 8)
  end
end

-- Wounds --------------------------------------------------------------------------------------------------------------

local function take_in_the_eye(self, _, shot)
  if shot and self.y - shot.y < CHIN then return fight.shrug() end
  self:set_action("reel")
  world.sound("boss_hit")
  world.shake(6)
end

local function recover(self)
  set_stamp(self, "rubber_stamp", false)
  if fight.phase_for_health(self, #PHASES) == self.phase then return carry_on(self) end
  self:set_action("roar")
end

local function lose_grip(self)
  if self.stamp then
    world.spawn("blast", self.stamp.x, self.stamp.y)
    self.stamp:kill()
  end
  world.music(false)
  world.sound("boss_die")
  prizes.points(5000, self)
  world.cutscene("inkspector_falls")
end

local function topple(self)
  fight.lock_arena(self, false)
  self.vy = -7
  world.sound("whistle_down")
  self:set_action("plunge")
end

local function plunge(self)
  self.vx = self.x < self.home + (sea.depth(self) < -400 and CLEAR_OF_TOWER or CLEAR_OF_ROCKS) and 4 or 0
  if sea.depth(self) < 40 and self.y < world.size.height - 16 then return end
  for dx = -40, 40, 16 do sea.splash(self.x + dx, self.y - 40) end
  thud()
  self.vx, self.vy = 0, 0
  self:set_action("sulk")
end

local function leave_prize(self)
  if self.prize ~= "" then world.spawn(self.prize, self.home, self.floor) end
end

cutscene "inkspector_falls" {
  { wait = 50 },
  { say = "THIS IS MOST IRREGULAR. I SHALL NEED ALL EIGHT ARMS TO WRITE IT UP." },
  { say = "What are you holding on with?", who = "hero" },
  { call = topple },
  { pan = "self", ticks = 12 },
  { wait = 190 },
  { say = "...APPROVED." },
  { call = leave_prize },
}

local function bob_up(self)
  local depth = sea.depth(self)
  if depth > -PERCH then self:nudge(0, sea.clamp(34 - depth, 1)) end
end

actor "inkspector" {
  sheet = { image = "sprites/inkspector.png", width = 104, height = 100, mirror = false },
  portrait = "sprites/inkspector_portrait.png",
  box = { width = 56, height = 84 },
  group = "enemy", clip = "none", always_awake = true, z = 2,
  health = 6, defeated = "beaten",
  vars = {
    arena = ref(), prize = "", stamp = ref(), sea = ref(), home = 0, floor = 0, phase = 0, step = 0, full_health = 0,
  },
  damaged = fight.shrug, think = carry_on, draw = draw_boss,
  start = "lurk",
  actions = {
    lurk = { think = lurk, shootable = false, draw = false },
    leap = { ticks = LEAP_TICKS, frames = { 2 }, tick = leap_in, think = thud, next = "glare" },
    glare = { frames = SIT, frame_ticks = 8, think = false },
    roar = { ticks = 45, frames = { 2, 3 }, frame_ticks = 4, enter = begin_phase },

    aim = { frames = SIT, frame_ticks = 8, ticks = 44, tick = aim },
    wind_up = { frames = { 2 }, enter = stock.sound { name = "bite" }, think = wind_up },
    slam = { ticks = 16, frames = { 3 }, tick = slam },
    sweep = { frames = SIT, frame_ticks = 8, ticks = 110, enter = sweep },
    lunge = { frames = SIT, frame_ticks = 8, ticks = 30, enter = sweep },
    summon = { ticks = 135, frames = { 2, 3 }, frame_ticks = 3, enter = hold_stamp_up, tick = summon },

    stuck = { ticks = 105, frames = { 9, 1 }, frame_ticks = 5, tick = tug, think = false, next = "lift" },
    lift = { frames = SIT, frame_ticks = 8, ticks = 34, enter = hold_stamp_up, think = false, next = "peer" },
    peer = { ticks = 80, frames = { 4, 5 }, frame_ticks = 6, damaged = take_in_the_eye },
    reel = { ticks = 36, frames = { 6, 7, 8 }, frame_ticks = 3, think = recover },

    beaten = { frames = { 6, 7, 8 }, frame_ticks = 3, enter = lose_grip, think = false },
    plunge = { frames = { 2, 3 }, frame_ticks = 2, gravity = true, max_fall = 8, think = plunge, camera = "centre" },
    sulk = { frames = { 9 }, think = false, tick = bob_up },
  },
}
