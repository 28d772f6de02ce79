-- Animals that are only scenery. They keep out of her way, so that none is taken for a pickup or a foe. They touch
-- nothing and use no random numbers, so a route that wins a level wins it with any number of them.

local creature = require "lib/creature"

-- ---- Birds ----

local CLEARANCE = 44 -- how far one rises from its perch
local LAP = 190

local function settle(self)
  self.home, self.perch = self.x, self.y
  self:set_action(self.range > 0 and "circle" or "doze")
end

local function doze(self)
  local dx = creature.sees_hero(self, 48, 40)
  if not dx then return end
  self.dir = dx < 0 and -1 or 1
  self:set_action("flutter")
end

local function flutter(self)
  local crowded = creature.sees_hero(self, 56, 96)
  local rise = math.max(-4, math.min(self.perch - (crowded and CLEARANCE or 0) - self.y, 1))
  if rise > 0 or not world.solid_at(self.x, self.y + rise - self.height) then self.y = self.y + rise end
  if not crowded and self.y == self.perch then self:set_action("doze") end
end

local function circle(self)
  local turn = 2 * math.pi * self.action_age / LAP
  self.x, self.y = self.home + self.range * math.sin(turn), self.perch + 6 * math.sin(2 * turn)
  self.dir = math.cos(turn) < 0 and -1 or 1
end

-- One dozes on its ledge, and flutters up until she has gone by. With a `range` it flies that many px to and fro.
for _, kind in ipairs { "coast_puffin", "wild_pigeon", "wild_canary", "wild_finch" } do
  actor(kind) {
    sheet = { image = "sprites/" .. kind .. ".png", width = 24, height = 20 },
    box = { width = 10, height = 14 }, clip = "none", z = -1,
    vars = { range = 0, home = 0, perch = 0 },
    frames = { 3, 4 }, frame_ticks = 3,
    start = "settle",
    actions = {
      settle = { frames = { 0 }, tick = settle },
      doze = { frames = { 0, 0, 1, 1, 0, 0, 1, 2 }, frame_ticks = 10, tick = doze },
      flutter = { frame_ticks = 2, tick = flutter },
      circle = { tick = circle },
    },
  }
end

-- ---- Those that hide ----

local function look_about(self)
  if creature.sees_hero(self, 40, 40) then self:set_action("duck") end
end

local function listen(self)
  if not creature.sees_hero(self, 48, 48) then self:set_action("peep") end
end

for _, kind in ipairs { "wild_mole", "wild_hare", "wild_mouse", "wild_bookworm", "wild_snail" } do
  actor(kind) {
    sheet = { image = "sprites/" .. kind .. ".png", width = 24, height = 24 },
    box = { width = 16, height = 12 }, clip = "none", z = -1,
    start = "look_about",
    actions = {
      look_about = { ticks = 3, frames = { 0, 1, 0, 0, 2, 2, 0, 1 }, frame_ticks = 9, think = look_about },
      duck = { ticks = 4, frames = { 3 }, next = "hide" },
      hide = { ticks = 20, frames = { 4 }, think = listen },
      peep = { ticks = 14, frames = { 3 }, next = "look_about" },
    },
  }
end

patch "wild_snail" { draw = function(self) draw.light(self.x, self.y - 7, 22, "#b0ffe8") end }

-- ---- Flocks ----

local FLOCK, FLOCK_HEIGHT = 3, 8

-- Their curves widen while she is among them.
local function scatter(self)
  self.alarm = creature.sees_hero(self, 32, 48) and math.min(self.alarm + 2, 24) or math.max(self.alarm - 0.25, 0)
end

-- One actor that is drawn as several, each on a curve of its own within `range` px. With a `pace` of 1 a lap takes
-- about four seconds.
local function flock(kind, look)
  local function draw_flock(self)
    for number = 1, FLOCK do
      local time = (world.tick + 53 * number + self.x) * look.pace
      local across = time / (17 + 4 * number)
      local x = self.x + (self.range + self.alarm) * math.sin(across)
      local y = self.y - FLOCK_HEIGHT + (10 + self.alarm / 2) * math.sin(time / (9 + 3 * number))
      local frame = look.frames[time // 3 % #look.frames + 1]
      local part = { x = look.width * frame, width = look.width, height = FLOCK_HEIGHT }
      draw.image(look.image, x, y, { part = part, align = "centre", flip = math.cos(across) < 0 })
      if look.glow then draw.light(x, y + 4, 14 + 3 * math.sin(time / 7), look.glow) end
    end
  end

  actor(kind) {
    box = { width = 32, height = 16 }, clip = "none", alpha = 0, z = -1,
    vars = { range = 2 * look.width, alarm = 0 },
    tick = scatter, draw = draw_flock,
  }
end

flock("wild_butterflies", { image = "sprites/wild_butterflies.png", width = 10, frames = { 0, 1, 2, 1 }, pace = 1 })
flock("wild_fireflies",
  { image = "sprites/wild_fireflies.png", width = 10, frames = { 0, 1 }, pace = 1, glow = "#e8ffa0" })
flock("wild_terns", { image = "sprites/map_gull.png", width = 16, frames = { 0, 1, 2, 1 }, pace = 0.6 })
