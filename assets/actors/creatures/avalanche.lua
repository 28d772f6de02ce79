-- The avalanche, who only wants a word. She sleeps until a hero has passed her, and then comes down the mountain from
-- left to right. All that her front has passed is lost, at any height. She is slower than a running hero, but never
-- falls far behind the last one. Only a fence stops her.
--
-- Motion 4, "slide_think", with no `move`: her think sets the pace.
--
-- In Tiled: put her on a layer behind the ground. Link `brink` to a marker where she falls off, and `landing` to one
-- where what is left of her comes down, as the kind `remains`. She falls once a hero is near that.

local peaks = require "lib/snow_peaks"

local PACE = { easy = 1.25, normal = 2, hard = 2.5 }
local SLEDGING = 2 -- what she gains in pace while the last hero is on a tray
local LEAD, HURRY = 132, 7 -- she hurries while she is more than LEAD px behind
local WAKE_PAST, LAND_WITHIN = 140, 150
local GRACE = 150 -- how far past a fence the last hero is when it gives way
local TOSS_TICKS = 36

local function last_hero()
  local last
  for _, hero in ipairs(world.heroes) do
    if not hero.defeated and (not last or hero.x < last.x) then last = hero end
  end
  return last
end

-- Plays a scene once any hero is past `x`. A scene gathers them at the nearest, so first the others are brought up.
local function scene_past(x, name)
  for _, first in ipairs(world.heroes) do
    if not first.defeated and first.x > x then
      for _, hero in ipairs(world.heroes) do
        if not hero.defeated and hero.x <= x then hero:teleport(first.x, first.y) end
      end
      return world.cutscene(name)
    end
  end
  return false
end

local function is_sledging(hero)
  for _, run in ipairs(world.find { kind = "avalanche_run" }) do
    if math.abs(hero.x - run.x) < run.width / 2 then return true end
  end
  return false
end

-- A ski lift that runs backwards holds her back as much as it does those who ride it.
local function drag(self)
  for _, lift in ipairs(world.find { kind = "avalanche_ski_lift" }) do
    if lift.speed < 0 and math.abs(self.x - lift.x) < lift.width / 2 + LEAD then return -lift.speed end
  end
  return 0
end

-- Where she must stop. She breaks the fences that every hero has left behind.
local function limit(self, last)
  local stop = self.brink and self.brink.x or world.size.width
  for _, fence in ipairs(world.find { kind = "avalanche_fence" }) do
    if fence.action ~= "broken" then
      local is_met = self.x >= fence.x
      if is_met and fence.action == "stand" then fence:set_action("strain") end
      if is_met and last.x > fence.x + GRACE then fence:set_action("broken") end
      stop = math.min(stop, fence.x)
    end
  end
  return stop
end

local function roar(self)
  if self.action_age % 30 == 1 then
    world.sound("rumble")
    world.shake(12, 1)
  end
  world.emit("snow_spray", self.x, self.y - self.action_age * 29 % 90, 60)
end

local function bury(self)
  for _, hero in ipairs(world.heroes) do
    if not hero.defeated and hero.x < self.x - 4 then hero:damage(1, self) end
  end
  peaks.bowl(self, self.x, self.y - 16, 32)
end

local function chase(self)
  local last = last_hero()
  if not last then return end
  local pace = PACE[world.difficulty] + (is_sledging(last) and SLEDGING or 0) - drag(self)
  local step = math.max(pace, math.min(last.x - LEAD - self.x, HURRY))
  self.x = math.min(self.x + step, math.max(self.x, limit(self, last)))
  if last.y_state == "still" or last.y > self.level then self.level = last.y end
  local ground = self.level -- or above that, where the hill behind the hero is higher
  while ground > self.level - 80 and world.solid_at(self.x - 24, ground - 4) do ground = ground - 8 end
  self.y = self.y + (ground - self.y) / 6
  roar(self)
  bury(self)
  if self.landing and scene_past(self.landing.x - LAND_WITHIN, "avalanche_falls") then self:set_action("teeter") end
end

local function doze(self)
  self.level = self.y
  scene_past(self.x + WAKE_PAST, "avalanche_wakes")
end

-- A hero on the stick would bounce on while the scene plays.
local function halt()
  for _, hero in ipairs(world.heroes) do
    hero.vx = 0
    if hero.action == "pogo" then hero:set_action("fall") end
  end
end

local function sneeze(self)
  local snivel = world.find({ kind = "snivel", near = self })[1]
  if snivel then snivel:set_action("gasp") end
end

cutscene "avalanche_wakes" {
  { call = halt },
  { pan = "self", x = 60, y = -40, ticks = 20 },
  { call = sneeze },
  { wait = 50 },
  { call = function(self) self:set_action("start") end },
  { wait = 20 },
  { say = "Oh, bother.", who = "hero" },
  { call = function(self)
    world.music("music/chase.ogg")
    self:set_action("chase")
  end },
}

local function land(self)
  world.sound("bump")
  world.emit("snow_burst", self.landing.x, self.landing.y - 8)
  world.spawn(self.remains, self.landing.x, self.landing.y)
  self.visible = false
end

cutscene "avalanche_falls" {
  { call = halt },
  { call = function(self) if self.brink then self:teleport(self.brink.x, self.brink.y) end end },
  { pan = "self", x = 70, y = -30, ticks = 20 },
  { call = function() world.music(false) end },
  { wait = 20 },
  { call = function(self) self:set_action("plunge") end },
  { wait = 50 },
  { call = function(self)
    world.sound("boom")
    world.shake(20, 5)
    self:set_action("toss")
  end },
  { pan = "hero", ticks = 20 },
  { wait = TOSS_TICKS - 16 },
  { call = function() world.music(nil) end },
}

-- ---- Her looks ----

local ROW = 26
local BILLOWS = {} -- the options that draw each frame
for frame = 0, 3 do BILLOWS[frame] = { part = { x = frame * 48, y = 0, width = 48, height = 48 } } end

-- A bank of billows, `rows` high, that leans back from its front. `churn` is how fast they roll.
local function bank(self, rows, churn, length)
  local left = math.max(world.view.x - 24, self.x - length)
  local turned, foot = world.tick * churn, self.y
  for row = rows, churn == 0 and -1 or -4, -1 do
    local front = self.x - 16 - math.max(row - 2, 0) * 14
    for column = math.floor((front - left - math.max(row, 0) * (churn == 0 and 12 or 0)) / 30), 0, -1 do
      local phase = turned + row * 2.3 + column * 1.7
      local x, y = front - column * 30 + 5 * math.sin(phase), foot - row * ROW + 4 * math.cos(phase)
      draw.image("sprites/avalanche_billow.png", x - 24, y - 24, BILLOWS[math.floor(phase * 2) % 4])
    end
  end
end

local function face(self, frame, up)
  draw.image("sprites/avalanche_face.png", self.x - 62, self.y - up,
             { part = { x = frame * 64, y = 0, width = 64, height = 80 } })
end

local function draw_asleep(self)
  bank(self, 3, 0, 150)
  face(self, world.tick // 24 % 2, 88)
  draw.text("z Z z", self.x + 8, self.y - 84 - world.tick // 4 % 12, { outline = true })
end

local function draw_startled(self)
  bank(self, math.min(3 + self.action_age // 3, 7), 0.1, 400)
  face(self, 2, 96)
end

local CALLS = { "WAIT!", "YOO-HOO!", "I SAY!", "YOU THERE!", "COO-EE!" }

local function draw_chasing(self)
  bank(self, 7, 0.25, 400)
  face(self, 3 + world.tick // 6 % 2, 92 + 4 * math.sin(world.tick / 4))
  if world.tick % 140 < 45 then
    draw.text(CALLS[world.tick // 140 % #CALLS + 1], self.x + 8, self.y - 96, { outline = true })
  end
end

local function draw_tossed(self)
  local left = 1 - self.action_age / TOSS_TICKS
  draw.sprite(self.remains, self.landing.x - 260 * left, self.landing.y - 440 * left * (1 - left),
              { frame = 2, angle = -720 * left })
end

actor "avalanche" {
  box = { width = 320, height = 240 }, clip = "none", always_awake = true, x_state = "still", motion = "slide_think",
  alpha = 0,
  vars = { brink = ref(), landing = ref(), remains = "miss_lanche", level = 0 },
  start = "sleep",
  actions = {
    sleep = { think = doze, draw = draw_asleep },
    start = { think = roar, draw = draw_startled },
    chase = { think = chase, draw = draw_chasing },
    teeter = { draw = draw_startled },
    plunge = {
      enter = stock.sound { name = "whistle_down" }, draw = draw_chasing,
      think = function(self) self.x, self.y = self.x + 3, self.y + self.action_age / 3 end,
    },
    toss = {
      ticks = TOSS_TICKS, next = "over", draw = draw_tossed,
      enter = function(self) self:teleport(self.landing.x, self.landing.y) end,
    },
    over = { motion = "hold", think = land },
  },
}

-- Too wide to be jumped by one who is in a hurry. Put it seven tiles past a fence, and a retry starts in safety.
actor "avalanche_checkpoint" { extends = "checkpoint", box = { width = 112, height = 32 } }

-- It holds her for as long as any hero stays near it.
actor "avalanche_fence" {
  sheet = { image = "sprites/avalanche_fence.png", width = 56, height = 96, mirror = false },
  clip = "none", always_awake = true, z = -2,
  start = "stand",
  actions = {
    stand = { frames = { 0 } },
    strain = { frames = { 1, 2 }, frame_ticks = 3, enter = stock.sound { name = "crumble" } },
    broken = {
      frames = { 3 },
      enter = function(self)
        world.sound("smash")
        for up = 10, 80, 14 do world.emit("chips", self.x, self.y - up, 90) end
      end,
    },
  },
}
