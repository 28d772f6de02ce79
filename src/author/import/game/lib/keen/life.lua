-- What Keen has in common on land and under water: the tiles that he touches, the level's edges, and dying.
local prizes = require "lib/keen/prizes"
local tiles = require "lib/keen/tiles"

local life = { routines = {} }

local BORDER = 32
local FLING_X, FLING_Y = 2, -5
local GONE_TICKS = 90

-- What a tile of each class does when he overlaps it. x, y is its cell's centre.
local TOUCHED = {}

function TOUCHED.hazard(keen)
  keen:damage(1)
end

function TOUCHED.drop(_, x, y)
  tiles.clear(x, y)
  prizes.drop(x, y + 8)
end

function TOUCHED.pickup(_, x, y)
  local item = world.tile(x, y).properties.item
  tiles.clear(x, y)
  prizes.item(item, x, y + 8)
end

-- Runs on every tick that he is alive.
function life.meet_level(self)
  local x, y, half = self.x, self.y, self.width / 2
  for row = (y - self.height) // 16, math.ceil(y / 16) - 1 do
    for column = (x - half) // 16, math.ceil((x + half) / 16) - 1 do
      local touched = TOUCHED[world.tile_at(column * 16, row * 16) or ""]
      if touched then touched(self, column * 16 + 8, row * 16 + 8) end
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
