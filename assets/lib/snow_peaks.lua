-- What the things on the peaks have in common:  local peaks = require "lib/snow_peaks"

local peaks = {}

-- Whether there is ice under it, or `ahead` px in front of it.
function peaks.on_ice(self, ahead)
  local tile = world.tile(self.x + self.dir * (ahead or 0), self.y + 1)
  return tile ~= nil and (tile.properties.friction or 1) < 1
end

-- Knocks over the creatures within `reach` px of a point, and gives how many fell.
function peaks.bowl(self, x, y, reach)
  local fallen = 0
  for _, other in ipairs(world.find { group = "enemy", near = { x = x, y = y }, radius = reach }) do
    if other ~= self and other.health and not other.defeated then
      other:damage(1, self)
      fallen = fallen + (other.defeated and 1 or 0)
    end
  end
  return fallen
end

return peaks
