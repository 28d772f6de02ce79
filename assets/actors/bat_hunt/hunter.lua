-- Wren from above, with a crossbow. A hero needs none of the platform moves: this one has no gravity, and walks on
-- stock.steer, which also swings her `aim` toward where she walks. With jump held she keeps her aim.

local prizes = require "lib/prizes"

local SPEED, TURN = 2.25, 15
local CHEST, REACH = 8, 12 -- the crossbow circles a point this high on her, at this distance
local SAFE_TICKS = 70
local FIRST_FRAME = { [0] = 16, 12, 8, 4, 0, 4, 8, 12 } -- of each eighth of a turn from north; west is mirrored
local WORTH = { 100, 200, 500, 1000 } -- of the first, second ... bat that one stake strikes; a big one gives the most

local function pose(self)
  local held, eighth = world.held, (self.aim + 22.5) // 45 % 8
  local walking = held.left ~= held.right or held.up ~= held.down
  if eighth % 4 ~= 0 then self.dir = eighth < 4 and 1 or -1 end
  self.frame = FIRST_FRAME[eighth] + (walking and world.tick // 3 % 4 or 0)
  if world.tick < self.safe_until and world.tick % 6 == 0 then self.flash = 2 end
end

local function hunt(self)
  if not self.crossbow then
    self.crossbow = world.spawn("crossbow", self.x, self.y)
    if self.crossbow then self.crossbow.bearer = self end
  end
  if world.held.fire then self:fire() end
  local action = world.held.jump and "sidestep" or "walk"
  if action ~= self.action then self:set_action(action) end
  if self == world.heroes[1] then world.vars.hearts = self.health end
end

local function bitten(self)
  if world.tick < self.safe_until then return 0 end
  self.safe_until = world.tick + SAFE_TICKS
  world.sound("hurt")
  world.shake(6)
  world.emit("stars", self.x, self.y - 16)
end

local function faint(self)
  if self == world.heroes[1] then world.vars.hearts = 0 end
  world.sound("die")
  if self.crossbow then self.crossbow:kill() end
end

-- The counter has room for one hunter's hearts. With several, or just after a bite, each wears her own.
local function draw_hunter(self)
  draw.light(self.x, self.y - CHEST, 84)
  if #world.heroes == 1 and world.tick >= self.safe_until then return end
  for heart = 1, 5 do
    draw.rect(self.x - 17 + heart * 5, self.y + 4, 4, 3, heart <= self.health and "#de3a45" or "#14101f")
  end
end

actor "hunter" {
  sheet = { image = "sprites/belfry_hunter.png", width = 24, height = 28, y = 2 },
  box = { width = 12, height = 14 },
  group = "hero", x_state = "still", z = 10,
  health = 5, defeated = "faint", weapon = "crossbow",
  vars = { crossbow = ref(), safe_until = 0 },
  damaged = bitten, draw = draw_hunter,
  motion = "slide_think",
  start = "walk",
  actions = {
    walk = { tick = stock.steer { speed = SPEED, turn = TURN }, think = { pose, hunt } },
    sidestep = { tick = stock.steer { speed = SPEED * 0.75, turn = 0 }, think = { pose, hunt } },
    faint = {
      ticks = 42, frames = { 0, 8, 16, 8 }, frame_ticks = 2, touchable = false,
      enter = faint, next = "remove",
    },
  },
}

weapon "crossbow" {
  shot = "stake", speed = 7, delay = 9, lifetime = 30, pierce = true, show_loaded = true,
  muzzle = { y = -CHEST, reach = REACH + 2 },
  hits = { "enemy", "belfry_target" }, sound = "crossbow",
}

-- The crossbow is only a picture, which keeps to the weapon's muzzle. It is drawn pointing up, and `rotate` turns it.
actor "crossbow" {
  sheet = { image = "sprites/crossbow.png", width = 16, height = 16 },
  box = { width = 2, height = 2 },
  rotate = true, clip = "none", z = 8,
  vars = { bearer = ref() },
  tick = function(self)
    local bearer = self.bearer
    if not bearer then return self:kill() end
    local dx, dy = world.vector(bearer.aim, REACH)
    self:nudge(bearer.x + dx - self.x, bearer.y - CHEST + dy + 1 - self.y)
    self.aim, self.frame = bearer.aim, bearer.ready and 0 or 1
  end,
}

actor "stake" {
  sheet = { image = "sprites/stake.png", width = 8, height = 16 },
  box = { width = 12, height = 12 },
  rotate = true, z = 9,
  vars = { struck = 0 },
  impact = function(self, bat)
    if not bat then return world.spawn("dust", self.x, self.y) end
    if not bat.defeated or bat.kind == "count_flitter" then return end
    self.struck = self.struck + 1
    prizes.points(bat.kind ~= "big_flitter" and WORTH[self.struck] or WORTH[#WORTH], bat)
  end,
}
