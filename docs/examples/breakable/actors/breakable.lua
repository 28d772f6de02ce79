-- Bricks that break under a shot, or a bump from below. In tilesets/breakable.tsx the tile has the class "brick".

local function crumble(tile)
  if tile and tile.class == "brick" then
    world.set_tile(tile.x, tile.y, nil)
    world.spawn("dust", tile.x, tile.y + 8)
  end
end

-- A shot takes the bricks above and below too, which leaves a hole to walk through.
local function blast(_, _, tile)
  if not tile then return end
  for dy = -16, 16, 16 do crumble(world.tile(tile.x, tile.y + dy)) end
end

patch "ink_bolt" { append = { impact = blast } }
patch "hero" { append = { react = function(_, hit) if hit.ceiling then crumble(hit.tile) end end } }

level "breakable" { title = "Bricks", listed = true }
