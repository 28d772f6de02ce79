-- Breaking tiles of the class "breakable":  local blocks = require "lib/mine_blocks"

local blocks = {}

-- Breaks the block at a point, and gives its tile. Nil if there is none.
function blocks.smash(x, y)
  if world.tile_at(x, y) ~= "breakable" then return nil end
  local tile = world.tile(x, y)
  world.set_tile(x, y, nil)
  world.emit("block_rubble", tile.x, tile.y)
  world.sound("smash")
  return tile
end

-- The same, but every block that is joined to it follows.
function blocks.bring_down(x, y)
  local tile = blocks.smash(x, y)
  if tile then world.spawn("mine_cave_in", tile.x, tile.y) end
end

return blocks
