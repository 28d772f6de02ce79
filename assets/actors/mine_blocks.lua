-- Blocks give way to a shot, to the hero's head and to her pogo stick. A fusspot's blast brings down the whole heap.

local blocks = require "lib/mine_blocks"

local TILE = 16

particles "block_rubble" {
  count = 7, colour = { "#dda765", "#b0703f", "#7a4538" }, size = 4, speed = 4, spread = 160, gravity = 0.4, life = 26,
  fade = false,
}

-- A shot takes the blocks above and below too, which leaves a hole to walk through.
local function shoot_through(_, _, tile)
  if not tile or tile.class ~= "breakable" then return end
  for dy = -TILE, TILE, TILE do blocks.smash(tile.x, tile.y + dy) end
end

local function knock(hero, hit)
  local y = hit.ceiling and hero.y - hero.height - 1 or hit.floor and hero.action == "pogo" and hero.y + 1
  if not y then return end
  blocks.smash(hero.x - hero.width / 2, y)
  blocks.smash(hero.x + hero.width / 2 - 1 / 256, y)
end

patch "ink_bolt" { append = { impact = shoot_through } }
patch "hero" { append = { react = knock } }

-- Stands where a block was, and a moment later takes that block's neighbours, and sets off any fusspot among them.
actor "mine_cave_in" {
  box = { width = 1, height = 1 }, visible = false, clip = "none", always_awake = true,
  motion = "step", ticks = 3, next = "remove",
  think = function(self)
    for step = -TILE, TILE, 2 * TILE do
      blocks.bring_down(self.x + step, self.y)
      blocks.bring_down(self.x, self.y + step)
    end
    for _, keg in ipairs(world.find { kind = "fusspot", near = self, radius = 2 * TILE }) do keg:damage(1, self) end
    world.shake(4, 2)
  end,
}
