-- Gumdrop, a jelly that wants a hug. It bounces after the hero: low, low, then high enough to run under.
--
-- Motion 4, "slide_think": it moves and thinks on every tick, so it turns to face her even in mid-air.
--
-- In Tiled: `sight` is how many px away it notices her. It never bounces off a cliff.

local creature = require "lib/creature"

local LOW, HIGH = 4, 7.5

local function wait(self)
  if self.action_age >= 12 and creature.sees_hero(self, self.sight, 64) then self:set_action("squash") end
end

local function spring(self)
  self.bounces = self.bounces + 1
  self.jump_velocity = self.bounces % 3 == 0 and HIGH or LOW
  self:jump()
  world.sound("bounce")
end

local function steer(self)
  self.frame = self.y_state == "jumping" and 2 or 3
  if not creature.floor_below(self.x + self.dir * 10, self.y, 72) then self.x_state = "still" end
  if self.y_state == "still" then self:set_action("sit") end
end

actor "gumdrop" {
  sheet = { image = "sprites/gumdrop.png", width = 24, height = 24 },
  box = { width = 16, height = 16 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { sight = 128, bounces = 0 },
  touch = stock.hurt,
  motion = "slide_think",
  start = "sit",
  actions = {
    sit = { frames = { 1, 0, 0, 0, 0, 0 }, frame_ticks = 4, think = { stock.face_hero, wait } },
    squash = { ticks = 6, frames = { 1 }, think = stock.face_hero, next = "bounce" },
    bounce = { move = { x = 1.25 }, frames = { 2 }, enter = spring, think = { stock.face_hero, steer } },
    stunned = creature.stunned(4),
  },
}
