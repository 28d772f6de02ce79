-- Keen hanging from a ledge, and pulling himself up. His `ledge_x`, `ledge_y` is its corner.
local controls = require "lib/keen/controls"
local moves = require "lib/keen/moves"
local tiles = require "lib/keen/tiles"

local routines = {}
local ledge = { routines = routines }

local CATCH_HEIGHT = 35 -- he catches a ledge as it passes this far above his feet

-- Where he is in each picture: x from the corner when he faces right and left, and y.
local POSES = {
  hang = { -4, 12, 28 },
  { -4, 4, 20 },
  { 0, 0, 16 },
  { 4, -4, 8 },
  { 10, -2, 0 },
  stand = { 8, -8, 0 },
  let_go = { -7.5, 7.5, CATCH_HEIGHT },
}

local function take_pose(keen, pose)
  keen.x, keen.y = keen.ledge_x + pose[keen.dir > 0 and 1 or 2], keen.ledge_y + pose[3]
end

-- He has just met a wall on this `side`, -1 or 1.
function ledge.try_catch(keen, side)
  local hands = keen.y - CATCH_HEIGHT
  local x, top = keen.x + side * (keen.width / 2 + 1), hands // 16 * 16
  if hands - keen.vy >= top or controls.direction() ~= side then return end
  local tile = world.tile(x, top)
  if not (tiles.stops(tile, "top") and tiles.stops(tile, side > 0 and "left" or "right")) then return end
  if tiles.has_sides(world.tile(x, top - 1)) then return end
  keen.ledge_x, keen.ledge_y = tile.x - side * 8, top
  keen.clip, keen.dir, keen.vx, keen.vy = "none", side, 0, 0
  take_pose(keen, POSES.hang)
  keen:set_action("hang1")
end

function routines.hang(self)
  local dx, dy = controls.direction()
  local x = self.ledge_x + self.dir * 8
  if dy > 0 or dx == -self.dir or not tiles.has_sides(world.tile(x, self.ledge_y)) then
    take_pose(self, POSES.let_go)
    moves.fall(self)
  elseif (dy < 0 or dx == self.dir) and not tiles.stops(world.tile(x, self.ledge_y - 24), "bottom") then
    take_pose(self, POSES[1])
    self:set_action("pull_up1")
  end
end

function routines.pull_up1(self) take_pose(self, POSES[2]) end
function routines.pull_up2(self) take_pose(self, POSES[3]) end
function routines.pull_up3(self) take_pose(self, POSES[4]) end
function routines.pull_up4(self) take_pose(self, POSES.stand) end

return ledge
