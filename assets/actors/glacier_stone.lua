-- A curling stone. Walk into it from behind and it shoots off the way that it faces; stand on it and it takes her
-- along, at her running speed. It bowls creatures over and slides through spikes. Where the ice ends it stops, and once
-- nobody is on it, it goes back to its place.
--
-- In Tiled: `skittles` is how many creatures make a strike, which wins a `prize`.

local peaks = require "lib/snow_peaks"

local CHEER_TICKS = 60
local PROW = 26 -- it bowls this far ahead, so that nothing reaches a rider who stands on its very front

local function is_ridden(self)
  return world.hero ~= nil and world.hero.ground == self
end

local function wait(self)
  self.home = self.home or self.x
  if is_ridden(self) then self:set_action("wobble") end
end

local function kick(self, hero)
  if hero.y == self.y and (self.x - hero.x) * self.dir > 0 then self:set_action("shoot") end
end

local function strike(self)
  self.struck = world.tick
  world.sound("high_score")
  world.emit("confetti", self.x, self.y - 24)
  world.spawn(self.prize, self.x, self.y - 44)
end

local function glide(self)
  local before = self.bowled
  self.bowled = before + peaks.bowl(self, self.x + self.dir * PROW, self.y - self.height, 24)
  if before < self.skittles and self.bowled >= self.skittles then strike(self) end
  if self.action_age % 3 == 0 then world.emit("snow_spray", self.x - self.dir * 14, self.y - 1, -50 * self.dir) end
  if not peaks.on_ice(self, 20) then self:set_action("spent") end
end

local function gliding(speed)
  return {
    ticks = 9, move = { x = 9 * speed }, frames = { 0, 1, 2 }, enter = stock.sound { name = "skid" }, tick = glide,
    react = function(self, hit) if hit.left or hit.right then self:set_action("spent") end end,
  }
end

local function go_home(self)
  if is_ridden(self) then return end
  world.emit("puff", self.x, self.y - 4)
  self:teleport(self.home, self.y)
  world.emit("sparkle", self.x, self.y - 8)
  self:set_action("wait")
end

local function cheer(self)
  if not self.struck or world.tick - self.struck > CHEER_TICKS then return end
  local view, colour = world.view, world.tick // 4 % 2 == 0 and "#ffc533" or "#fff8ea"
  draw.text("STRIKE!", view.x + view.width / 2, view.y + 48,
            { align = "centre", scale = 3, outline = true, colour = colour })
end

actor "glacier_stone" {
  sheet = { image = "sprites/glacier_stone.png", width = 32, height = 24 },
  box = { width = 30, height = 16 }, carrier = true, gravity = true, always_awake = true, z = 2,
  vars = { skittles = 0, prize = "cake", bowled = 0, struck = false, home = false },
  draw = cheer,
  start = "wait",
  actions = {
    wait = { tick = wait, touch = kick },
    wobble = { ticks = 10, frames = { 1, 0, 1, 0 }, next = "ferry" },
    ferry = gliding(3),
    shoot = gliding(5),
    spent = { ticks = 50, enter = stock.sound { name = "bump" }, think = go_home },
  },
}
