-- Signs and checkpoints.

local prompt = require "lib/prompt"

-- Up reads its `text`, in which {jump}, {pogo}, {fire}, {up} and so on show the player's own keys.
-- With `auto` it reads itself out, once, as the hero walks past.
local function read(self)
  self.auto = false
  world.sound("sign")
  self:say(self.text)
end

actor "sign" {
  sheet = { image = "sprites/sign.png", width = 24, height = 24, mirror = false },
  z = -1,
  vars = { text = "The rain has washed this one clean.", auto = false },
  used = read, draw = prompt.up,
  touch = function(self, hero)
    if self.auto and hero.y_state == "still" then read(self) end
  end,
}

-- A retry goes back to the moment at which its flag went up. That waits until she is safely on her feet.
actor "checkpoint" {
  sheet = { image = "sprites/checkpoint.png", width = 40, height = 40, mirror = false },
  box = { width = 48, height = 32 }, z = -1,
  start = "waiting",
  actions = {
    waiting = {
      frames = { 0 },
      touch = function(self, hero)
        if hero.defeated or hero.y_state ~= "still" and hero.y ~= self.y then return end
        world.checkpoint()
        world.sound("checkpoint")
        world.emit("sparkle", self.x + 8, self.y - 34)
        self:set_action("rising")
      end,
    },
    rising = { ticks = 6, frames = { 1 }, next = "flying" },
    flying = { frames = { 2, 3, 4 }, frame_ticks = 5 },
  },
}
