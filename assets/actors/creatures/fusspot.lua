-- Fusspot, a keg of blasting powder with a short temper. At the sight of the hero it lights its fuse and runs after
-- her, then stops, shakes and goes off. Only the blast hurts. It also stuns creatures, sets off other fusspots, and
-- brings down any heap of blocks that it reaches. A shot sits it down to go off where it is.
--
-- Motion 4, "slide_think", while it runs, so that it turns as soon as she has jumped over it.
--
-- In Tiled: `sight` is how many px away it notices her, and `range` how far it paces. With `returns`, another takes
-- its place: use that wherever the way on needs a blast.

local blocks = require "lib/mine_blocks"
local creature = require "lib/creature"

local BLAST, BLOCK_REACH, RETURN_TICKS = 40, 48, 105

local function settle(self)
  self.home, self.home_y = self.home or self.x, self.home_y or self.y
end

local function pace(self)
  creature.keep_in_range(self)
  if self.sight > 0 and creature.sees_hero(self, self.sight, 24) then self:set_action("fume") end
end

local function hiss(self)
  if self.action_age % 8 ~= 1 then return end
  world.sound("fuse")
  world.emit("hot_sparks", self.x - 5 * self.dir, self.y - 26)
end

local function pursue(self)
  local dx = creature.sees_hero(self, 400, 96)
  creature.head(self, dx or 0)
  local can_go = world.solid_at(self.x + self.dir * 12, self.y + 12)
  if not dx or math.abs(dx) < 4 or not can_go then self.x_state = "still" end
end

local function explode(self)
  world.spawn("keg_blast", self.x, self.y)
  world.sound("boom")
  world.shake(12, 4)
  for _, other in ipairs(world.find { near = self, radius = 2 * BLAST }) do
    local dx, dy = other.x - self.x, other.y - other.height / 2 - (self.y - 10)
    local can_be_hurt = other.group == "hero" or other.group == "enemy"
    if other ~= self and can_be_hurt and dx * dx + dy * dy <= BLAST * BLAST then other:damage(1, self) end
  end
  for dx = -BLOCK_REACH, BLOCK_REACH, 16 do
    for dy = -24, 8, 16 do blocks.bring_down(self.x + dx, self.y + dy) end
  end
  self.visible = false
  self:set_action(self.returns and "gone" or "remove")
end

local function come_back(self)
  self:teleport(self.home, self.home_y)
  self:revive()
  self.visible = true
  creature.head(self, self.dir)
  world.spawn("dust", self.x, self.y)
end

local function show_reach(self)
  draw.circle(self.x, self.y - 10, BLAST, "#de3a45", { outline = "#fff08a", alpha = 0.2 + self.action_age / 100 })
end

local function lit(frames, ticks)
  return { ticks = ticks, frames = frames, frame_ticks = 2, tick = hiss, think = explode, draw = show_reach }
end

actor "fusspot" {
  sheet = { image = "sprites/fusspot.png", width = 32, height = 36 },
  box = { width = 16, height = 20 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { sight = 88, range = 16, returns = false, home = false, home_y = false },
  damaged = function(self) if self.action == "gone" or self.action == "shake" then return 0 end end,
  start = "pace",
  actions = {
    pace = {
      ticks = 4, move = { x = 2 }, frames = { 0, 1, 0, 2 }, frame_ticks = 5,
      enter = settle, think = pace, react = { stock.turn_at_walls, stock.turn_at_edges },
    },
    fume = { ticks = 14, frames = { 5, 3 }, enter = stock.face_hero, tick = hiss, next = "run" },
    run = {
      motion = "slide_think", ticks = 64, move = { x = 120 }, frames = { 3, 4 }, frame_ticks = 3,
      tick = hiss, think = pursue, next = "shake",
    },
    shake = lit({ 5, 6 }, 32),
    stunned = lit({ 7, 8, 9 }, 32),
    gone = { ticks = RETURN_TICKS, shootable = false, touchable = false, think = come_back, next = "pace" },
  },
}

actor "keg_blast" {
  sheet = { image = "sprites/keg_blast.png", width = 96, height = 96, y = 38 },
  clip = "none", offscreen = "remove", z = 12,
  frames = { 0, 1, 1, 2, 3 }, ticks = 15, next = "remove",
}
