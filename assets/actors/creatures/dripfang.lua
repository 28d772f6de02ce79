-- Dripfang, an icicle that bites. It wakes when the hero comes near or shoots it, rattles, and drops on whoever is
-- there, creatures too. On a floor it shatters. In a deadly pool it floats for a while, and makes a stepping stone.
-- Then it grows back.
--
-- Motion 2, "hold", while it hangs and falls.
--
-- In Tiled: hang it under a roof. `reach` is how near, along the ground, the hero wakes it.

local creature = require "lib/creature"
local peaks = require "lib/snow_peaks"

local FLOAT_TICKS, WARNING_TICKS = 150, 40

local function listen(self)
  local _, below = creature.sees_hero(self, self.reach, 144)
  if below and below > 0 then self:set_action("rattle") end
end

local function jolt(self)
  if self.action == "hang" then self:set_action("rattle") end
  return 0
end

local function loosen(self)
  self.roost = self.y
  world.sound("chirp")
end

local function drop(self)
  local tile = world.tile(self.x, self.y)
  if tile and tile.shape == "hazard" then
    world.sound("splash")
    world.emit("splash", self.x, self.y)
    world.spawn("dripfang_floe", self.x, tile.y + 2)
    self:set_action("afloat")
  elseif peaks.bowl(self, self.x, self.y + 8, 16) > 0 or self.action_age > 1 and self.y_state == "still" then
    world.sound("shatter")
    world.emit("snow_burst", self.x, self.y - 4)
    self:set_action("shattered")
  end
end

local function gone(ticks)
  return {
    ticks = ticks, touch = false, shootable = false, next = "grow",
    enter = function(self)
      self.visible, self.vy = false, 0
      self:teleport(self.x, self.roost)
    end,
  }
end

actor "dripfang" {
  sheet = { image = "sprites/dripfang.png", width = 24, height = 24, mirror = false },
  box = { width = 10, height = 22 },
  group = "enemy", health = 1, damaged = jolt, x_state = "still",
  vars = { reach = 44, roost = false },
  touch = stock.hurt,
  start = "hang",
  actions = {
    hang = { motion = "hold", frames = { 0 }, tick = listen },
    rattle = { ticks = 16, frames = { 1, 2 }, frame_ticks = 2, enter = loosen, next = "fall" },
    fall = { motion = "hold", gravity = true, frames = { 1 }, tick = drop },
    shattered = gone(70),
    afloat = gone(FLOAT_TICKS),
    grow = {
      ticks = 24, frames = { 3, 4, 0 }, touch = false, next = "hang", enter = function(self) self.visible = true end,
    },
  },
}

actor "dripfang_floe" {
  sheet = { image = "sprites/dripfang_floe.png", width = 40, height = 24, y = 2, mirror = false },
  box = { width = 38, height = 12 }, carrier = true, clip = "none",
  frames = { 0, 1, 2 }, frame_ticks = 4,
  start = "float",
  actions = {
    float = {
      ticks = FLOAT_TICKS, next = "sink",
      tick = function(self)
        if self.action_age > FLOAT_TICKS - WARNING_TICKS and self.action_age % 8 == 0 then self.flash = 3 end
      end,
    },
    sink = { ticks = 20, move = { y = 12 }, next = "remove" },
  },
}
