-- Asking about the foreground's tiles, and changing them. A cell's tile is in the layer "front" if it is drawn over
-- the actors, and otherwise in "foreground".
local tiles = {}

local SHAPED = { solid = true, platform = true, slope = true, ceiling_slope = true }

-- Whether a tile, which may be nil, stops anything from any side.
function tiles.has_sides(tile)
  return tile ~= nil and SHAPED[tile.shape] == true
end

-- Whether it stops what comes in through its "top", "bottom", "left" or "right".
function tiles.stops(tile, side)
  if not tiles.has_sides(tile) then return false end
  if tile.shape == "platform" then return side == "top" end
  return not (tile.properties.open or ""):find(side, 1, true)
end

-- The number of the tile at a point, or 0.
function tiles.number(x, y)
  local _, number = world.tile_at(x, y)
  return number
end

function tiles.clear(x, y)
  world.set_tile(x, y, nil, "front")
  world.set_tile(x, y, nil, "foreground")
end

-- Puts in the tile that lies `step` further on in the tileset.
function tiles.advance(x, y, step)
  local number = tiles.number(x, y)
  if number == 0 then return end
  tiles.clear(x, y)
  world.set_tile(x, y, number + step, "foreground")
  local tile = world.tile(x, y, "foreground")
  if tile and tile.properties.in_front then
    world.set_tile(x, y, nil, "foreground")
    world.set_tile(x, y, number + step, "front")
  end
end

-- Changes the tile by its own `step`, as a switch does. False if it has none.
function tiles.flip(x, y)
  local tile = world.tile(x, y)
  local step = tile and tile.properties.step
  if step then tiles.advance(x, y, step) end
  return step ~= nil
end

-- Calls visit(x, y) with the centre of each cell that an object's box covers.
function tiles.each_under(object, visit)
  for y = object.y - object.height + 8, object.y, 16 do
    for x = object.x - object.width / 2 + 8, object.x + object.width / 2, 16 do
      visit(x, y)
    end
  end
end

return tiles
