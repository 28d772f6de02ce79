-- Nixie, the ghost of a letter that was never delivered. It wakes when the hero comes near and drifts after her,
-- through walls. Ink only dazes it. But led past its `nixie_tube` it is delivered at last, and when all of a
-- tube's are, the tube uses its `target`.
--
-- Motion 4, "slide_think": it steers on every tick.
--
-- In Tiled: link `tube` to a nixie_tube. `sight` is how near she wakes it.

local creature = require "lib/creature"
local prizes = require "lib/prizes"

local SPEEDS = { easy = 0.875, normal = 1.125, hard = 1.5 }
local PULL, LAG = 56, 150 -- how near a tube draws it in, and how far behind her it starts to hurry

local function distance(self, x, y)
  return math.sqrt((x - self.x) ^ 2 + (y - self.y) ^ 2)
end

-- True once it is there.
local function drift_to(self, x, y, speed)
  local far = distance(self, x, y)
  if far <= speed then return true end
  self:nudge((x - self.x) * speed / far, (y - self.y) * speed / far)
  if math.abs(x - self.x) > 4 then creature.head(self, x - self.x) end
end

local function sleep(self)
  if creature.sees_hero(self, self.sight, 88) then self:set_action("wake") end
end

local function haunt(self)
  local hero, tube = world.hero, self.tube
  if tube and distance(self, tube.x, tube.y) < PULL then return self:set_action("posted") end
  if not hero or hero.defeated then return end
  local speed = distance(self, hero.x, hero.y) > LAG and 3 or SPEEDS[world.difficulty]
  drift_to(self, hero.x, hero.y - 10 + 12 * math.sin(self.action_age / 9), speed)
end

local function go_in(self)
  local tube = self.tube
  if not tube then return self:set_action("haunt") end
  if not drift_to(self, tube.x, tube.y - 10, 2.5) then return end
  prizes.points(1000, self)
  world.emit("confetti", self.x, self.y)
  world.sound("item_big")
  self:kill()
  tube:use(self)
end

local function daze(self, _, source)
  if source and source.group == "enemy" then return 0 end -- or a franker could pin it down for good
  world.sound("stun")
  self:set_action("dazed")
  return 0
end

actor "nixie" {
  sheet = { image = "sprites/nixie.png", width = 28, height = 28, y = 3 },
  box = { width = 14, height = 12 },
  group = "enemy", health = 1, clip = "none", always_awake = true, z = 11,
  vars = { tube = ref(), sight = 96 },
  motion = "slide_think", damaged = daze,
  start = "sleep",
  actions = {
    sleep = { frames = { 3 }, think = sleep },
    wake = { ticks = 24, frames = { 3, 0 }, frame_ticks = 3, enter = stock.sound { name = "bite" }, next = "haunt" },
    haunt = { frames = { 0, 1, 2 }, frame_ticks = 4, think = haunt, touch = stock.hurt },
    dazed = { ticks = 90, frames = { 5, 6, 7 }, frame_ticks = 4, next = "wake" },
    posted = { frames = { 4 }, think = go_in, shootable = false },
  },
}

local function count(self)
  for _, nixie in ipairs(world.find { kind = "nixie" }) do
    if nixie.tube == self then self.owed = self.owed + 1 end
  end
end

local function swallow(self, user)
  if not user or user.kind ~= "nixie" then return end
  self.owed = self.owed - 1
  if self.owed > 0 then return end
  self:set_action("done")
  if self.target then self.target:use(self) end
end

local function show_owed(self)
  draw.text(self.owed, self.x, self.y - 24, { colour = "#fff8ea", align = "centre", outline = true })
end

actor "nixie_tube" {
  sheet = { image = "sprites/nixie_tube.png", width = 36, height = 48, mirror = false },
  box = { width = 8, height = 8 },
  clip = "none", always_awake = true, z = -1,
  vars = { target = ref(), owed = 0 },
  start = "suck",
  actions = {
    suck = { frames = { 0, 1, 2 }, frame_ticks = 4, enter = count, used = swallow, draw = show_owed },
    done = { frames = { 3 } },
  },
}
