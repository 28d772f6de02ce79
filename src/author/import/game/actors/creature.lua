-- What every creature extends. Shots pass through it, except in actions whose routines say otherwise.
local sheets = require "lib/imported/sheets"

game { wake_distance = 16 }

actor "creature" {
  group = "enemy", shootable = false, rides = false,
  vars = {
    either_way = false, -- whether it starts in a random direction, in place of the way that it was placed
    skips = 0, -- thinks that it is yet to pass over
    heading = "up", -- for the routine "patrol"
  },
  append = {
    enter = function(self)
      if self.either_way then self.either_way, self.dir = false, world.random(0, 1) * 2 - 1 end
    end,
  },
}

actor "stars" { sheet = sheets.stars }
