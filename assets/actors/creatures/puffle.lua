-- Puffle, a harmless ball of fluff. It trots after the hero, and hops for joy when it catches up.
-- It is too short to get in the way of a level shot, and it forgives any other.
--
-- Motion 4, "slide_think", so that it can stop on the very tick that it reaches her or a drop.
--
-- In Tiled: `sight` is how many px away it notices her.

local creature = require "lib/creature"

local CLOSE = 20

local function decide(self)
  local dx = creature.sees_hero(self, self.sight, 48)
  creature.head(self, dx or 0)
  local wish = "wait"
  if dx and math.abs(dx) <= CLOSE then
    wish = "crouch"
  elseif dx and creature.floor_below(self.x + self.dir * 8, self.y, 16) then
    wish = "trot"
  end
  if wish ~= "trot" then self.x_state = "still" end
  if wish ~= self.action then self:set_action(wish) end
end

-- A step in its way is one more reason to hop.
local function hop_up(self, hit)
  if hit.left or hit.right then self:jump() end
end

actor "puffle" {
  sheet = { image = "sprites/puffle.png", width = 24, height = 24 },
  box = { width = 12, height = 12 },
  group = "enemy", gravity = true, jump_velocity = 4.5, health = 1, defeated = "stunned",
  vars = { sight = 128 },
  motion = "slide_think",
  start = "wait",
  actions = {
    wait = { frames = { 0 }, think = decide },
    trot = { move = { x = 1.75 }, frames = { 0, 1, 0, 2 }, frame_ticks = 3, think = decide, react = hop_up },
    crouch = { ticks = 8, frames = { 3 }, next = "hop" },
    hop = { ticks = 30, frames = { 4, 4, 0 }, enter = { stock.hop, stock.sound { name = "chirp" } }, next = "wait" },
    stunned = creature.dazed(5, 105),
  },
}
