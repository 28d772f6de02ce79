-- What the creatures have in common:  local creature = require "lib/creature"

local creature = {}

local TILE = 16
local HOLDS = { solid = true, platform = true, slope = true }

-- The action of one that is out for good. Its frames are `first` and the two after it.
function creature.stunned(first)
  return {
    motion = "hold", think = stock.stunned,
    frames = { first, first + 1, first + 2 }, frame_ticks = 4,
    gravity = true, clip = "all", tick = false, touch = false, react = false,
  }
end

-- The action of one that gets up again after `ticks`. It blinks for the last second, as a warning.
function creature.dazed(first, ticks)
  local action = creature.stunned(first)
  action.think = function() end
  action.tick = {
    stock.stunned { stun_ticks = ticks },
    function(self)
      if self.action_age > ticks - 35 and self.action_age % 8 == 0 then self.flash = 2 end
    end,
  }
  return action
end

function creature.in_view(self)
  local view = world.view
  return self.x > view.x and self.x < view.x + view.width and self.y > view.y + 8
    and self.y - self.height < view.y + view.height - 8
end

-- How far right of it and below it the hero is, if she is within `across` and `down` px either way. Nil while the
-- player cannot see the creature, so that no attack starts off the screen.
function creature.sees_hero(self, across, down)
  local hero = world.hero
  if not hero or hero.defeated then return nil end
  local dx, dy = hero.x - self.x, hero.y - self.y
  if math.abs(dx) <= across and math.abs(dy) <= down and creature.in_view(self) then return dx, dy end
end

-- Turns it toward the side that `dx` is on, and has its `move` go that way.
function creature.head(self, dx)
  if dx ~= 0 then self.x_state = dx < 0 and "left" or "right" end
end

-- How far below a point the top of the first safe tile is. Nil over a hazard, or with none within `depth`.
function creature.floor_below(x, y, depth)
  for at = y // TILE * TILE, y + depth, TILE do
    local class = world.tile_at(x, at)
    if class == "hazard" then return nil end
    if HOLDS[class] then return at - y end
  end
end

-- An `enter` hook that notes where it was placed, in the variable `home`.
function creature.settle(self)
  self.home = self.home or self.x
end

-- Turns it back if it has strayed `range` px from `home`. A range of 0 is no limit.
function creature.keep_in_range(self)
  if self.range > 0 and (self.x - self.home) * self.dir >= self.range then creature.head(self, -self.dir) end
end

return creature
