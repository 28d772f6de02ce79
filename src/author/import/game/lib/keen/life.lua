-- What Keen has in common on land and under water: the tiles that he touches, the level's edges, and dying.
local prizes = require "lib/keen/prizes"
local tiles = require "lib/keen/tiles"

local life = { routines = {} }

local BORDER = 32
local FLING_X, FLING_Y = 2, -5
local GONE_TICKS = 90

local function touch_tile(self, tile)
  local class = tile.class
  if class == "hazard" then
    self:damage(1)
  elseif class == "drop" then
    tiles.clear(tile.x, tile.y)
    prizes.drop(tile.x, tile.y + 8)
  elseif class == "pickup" then
    local item = tile.properties.item
    tiles.clear(tile.x, tile.y)
    prizes.item(item, tile.x, tile.y + 8)
  end
end

-- Runs on every tick that he is alive.
function life.meet_level(self)
  local x, y, half = self.x, self.y, self.width / 2
  for row = (y - self.height) // 16, math.ceil(y / 16) - 1 do
    for column = (x - half) // 16, math.ceil((x + half) / 16) - 1 do
      local tile = world.tile(column * 16, row * 16)
      if tile then touch_tile(self, tile) end
    end
  end
  local size = world.size
  if x - half < BORDER or x + half > size.width - BORDER then
    world.sound("win")
    world.win()
  elseif y > size.height - BORDER then
    world.sound("fall")
    self.health = 0
  end
end

local function fling(self)
  self.vx, self.vy = FLING_X, FLING_Y
  if self.action == "die1" and world.random(0, 1) == 1 then return self:set_action("die2") end
  world.sound("die")
end

-- The level is lost once he is out of sight.
local function fall_away(self)
  local view = world.view
  if self.vy > 0 and self.y - self.height > view.y + view.height then self:kill() end
end

life.routines.die = {
  enter = fling, think = fall_away, tick = false,
  gravity = 0.375, clip = "none", camera = "still", touchable = false,
}

-- The keys of the action `gone`, in which he has been swallowed.
life.gone = {
  motion = "step", ticks = GONE_TICKS, next = "remove", tick = false,
  gravity = false, clip = "none", camera = "still", touchable = false,
  enter = function(self) self.visible, self.vx, self.vy = false, 0, 0 end,
  damaged = function() return 0 end,
}

return life
