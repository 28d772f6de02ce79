-- A puffin, who is only scenery. It dozes on a ledge, and flutters up out of the way until the hero has gone by.

local creature = require "lib/creature"

local CLEARANCE = 44 -- how far it rises

local function doze(self)
  self.perch = self.perch or self.y
  local dx = creature.sees_hero(self, 48, 40)
  if not dx then return end
  self.dir = dx < 0 and -1 or 1
  self:set_action("flutter")
end

local function flutter(self)
  local crowded = creature.sees_hero(self, 56, 96)
  local goal = self.perch - (crowded and CLEARANCE or 0)
  self:nudge(0, math.max(-4, math.min(goal - self.y, 1)))
  if not crowded and self.y == self.perch then self:set_action("doze") end
end

actor "coast_puffin" {
  sheet = { image = "sprites/coast_puffin.png", width = 24, height = 20 },
  box = { width = 10, height = 14 }, clip = "none", z = -1,
  vars = { perch = false },
  start = "doze",
  actions = {
    doze = { frames = { 0, 0, 1, 1, 0, 0, 1, 2 }, frame_ticks = 10, tick = doze },
    flutter = { frames = { 3, 4 }, frame_ticks = 2, tick = flutter },
  },
}
