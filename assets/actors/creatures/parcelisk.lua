-- Parcelisk, which passes for a parcel, except that it cannot help peeking. When the hero comes for it, it gapes,
-- leaps with a snap, runs away, and hides again. Only the leap hurts. Stunned, it coughs up what it last ate.
--
-- It hides under motion 2, "hold", for as long as it takes. The rest is motion 0.
--
-- In Tiled: `reach` is how near she wakes it, and `prize` is the kind that it gives up, or empty for none.

local creature = require "lib/creature"

local function lurk(self)
  self.frame = self.action_age % 70 > 56 and 1 or 0
  local dx = self.action_age > 20 and creature.sees_hero(self, self.reach, 24)
  if not dx then return end
  creature.head(self, dx)
  self:set_action("gape")
end

local function mind_the_edge(self)
  if not creature.floor_below(self.x + self.dir * 10, self.y, 40) then self.x_state = "still" end
end

local function bolt(self)
  creature.head(self, world.hero and self.x - world.hero.x or 0)
end

local function cough_up(self)
  if self.prize ~= "" then world.spawn(self.prize, self.x, self.y - 28) end
end

local stunned = creature.stunned(6)
stunned.enter = cough_up

actor "parcelisk" {
  sheet = { image = "sprites/parcelisk.png", width = 32, height = 32 },
  box = { width = 18, height = 16 },
  group = "enemy", gravity = true, jump_velocity = 3.5, health = 1, defeated = "stunned",
  vars = { reach = 72, prize = "letter" },
  start = "hide",
  actions = {
    hide = { motion = "hold", tick = lurk },
    gape = { ticks = 18, frames = { 1, 2, 2 }, enter = stock.sound { name = "chirp" }, next = "bite" },
    bite = {
      ticks = 14, move = { x = 35 }, frames = { 2, 2, 3 }, next = "run",
      enter = { stock.hop, stock.sound { name = "bite" } }, tick = mind_the_edge, touch = stock.hurt,
    },
    run = {
      ticks = 40, move = { x = 120 }, frames = { 4, 5 }, frame_ticks = 2, next = "hide",
      enter = bolt, react = { stock.turn_at_walls, stock.turn_at_edges },
    },
    stunned = stunned,
  },
}
