-- How creatures feel their way among the tiles.
local tiles = require "lib/keen/tiles"

local terrain = {}

local function floor_at(x, y)
  local tile = world.tile(x, y)
  return tiles.stops(tile, "top") and tile or nil
end

-- The tile that would hold feet at x, y, or up to `reach` px higher or lower. Nil if there is none.
function terrain.floor_near(x, y, reach)
  return floor_at(x, y) or floor_at(x, y + reach) or floor_at(x, y - reach)
end

-- Whether no tile with a side lies in a rectangle.
local function is_clear(left, top, right, bottom)
  for y = top // 16 * 16, bottom - 1 / 256, 16 do
    for x = left // 16 * 16, right - 1 / 256, 16 do
      if tiles.has_sides(world.tile(x, y)) then return false end
    end
  end
  return true
end

-- A `bulk` is { left, top, right, bottom }, in px from an actor: the room that it needs to fly or swim.
function terrain.has_room(self, bulk)
  local x, y = self.x, self.y
  return is_clear(x + bulk.left, y + bulk.top, x + bulk.right, y + bulk.bottom)
end

-- If a span from `low` to `high` is about to enter new cells, gives the move that takes it up to them, and their start.
local function next_cells(low, high, speed)
  if speed > 0 and speed > -high % 16 then return -high % 16, high + -high % 16 end
  if speed < 0 and -speed > low % 16 then return -(low % 16), low - low % 16 - 16 end
end

-- Call it last in a think. It stops the bulk flush with any tile that has a side, and gives the ways in which that
-- stopped it along x and along y, each -1, 0 or 1.
function terrain.keep_clear(self, bulk)
  local x, y, dx, dy = self.x, self.y, self.vx, self.vy
  local left, top, right, bottom = x + bulk.left, y + bulk.top, x + bulk.right, y + bulk.bottom
  local stopped_x, stopped_y = 0, 0
  local gap, cells = next_cells(left, right, dx)
  if gap and not is_clear(cells, top, cells + 16, bottom) then
    stopped_x, dx, self.vx = dx > 0 and 1 or -1, gap, 0
    self:nudge(gap, 0)
  end
  gap, cells = next_cells(top, bottom, dy)
  if gap and not is_clear(left + dx, cells, right + dx, cells + 16) then
    stopped_y, self.vy = dy > 0 and 1 or -1, 0
    self:nudge(0, gap)
  end
  return stopped_x, stopped_y
end

return terrain
