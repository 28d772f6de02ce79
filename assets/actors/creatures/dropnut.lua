-- Dropnut, an acorn asleep on its twig. Footsteps below wake it: it shivers, drops, lies dazed, and then stumps
-- about in a temper. Shot, it falls stunned and stays that way.
--
-- Motion 2, "hold": it thinks once, and no clock ends the action. Gravity does the moving, so a fall of any length
-- is smooth, and `react` says when it is over.
--
-- In Tiled: hang it under a branch or a roof. `reach` is how near, along the ground, the hero wakes it.

local creature = require "lib/creature"

local function listen(self)
  local _, below = creature.sees_hero(self, self.reach, 160)
  if not below or below <= 0 then return end
  local floor = creature.floor_below(self.x, self.y, below)
  if not floor or floor >= below - 16 then self:set_action("shiver") end -- not through a floor
end

local thud = { stock.sound { name = "bump" }, stock.spawn { kind = "dust" } }
local STARS = { 6, 7, 8 }

actor "dropnut" {
  sheet = { image = "sprites/dropnut.png", width = 24, height = 32 },
  box = { width = 14, height = 20 },
  group = "enemy", gravity = true, health = 1, defeated = "tumble",
  vars = { reach = 40 },
  touch = stock.hurt,
  motion = "hold",
  start = "hang",
  actions = {
    hang = { gravity = false, frames = { 0 }, tick = listen },
    shiver = {
      motion = "slide", ticks = 14, gravity = false, frames = { 1, 2 }, frame_ticks = 2, next = "drop",
      enter = stock.sound { name = "chirp" },
    },
    drop = {
      frames = { 2 }, think = stock.sound { name = "drop" },
      tick = function(self) if self.y_state == "still" then self:set_action("dazed") end end,
    },
    dazed = {
      motion = "slide", ticks = 35, frames = STARS, frame_ticks = 4, touch = false, next = "glare",
      enter = thud,
    },
    glare = { motion = "slide", ticks = 18, frames = { 3 }, touch = false, enter = stock.face_hero, next = "stump" },
    stump = {
      motion = "slide", ticks = 16, move = { x = 12 }, frames = { 3, 4, 3, 5 },
      react = { stock.turn_at_walls, stock.turn_at_edges },
    },
    tumble = {
      frames = STARS, frame_ticks = 4, touch = false,
      think = stock.stunned { bounce = 2 }, react = stock.go { to = "stunned" },
    },
    stunned = { frames = STARS, frame_ticks = 4, touch = false, think = thud },
  },
}
