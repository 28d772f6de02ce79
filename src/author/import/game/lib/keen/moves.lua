-- How each of Keen's moves begins. A `try` returns true if the move was made. Speeds are in px a tick.
local controls = require "lib/keen/controls"
local tiles = require "lib/keen/tiles"

local moves = {}

local GRAVITY, EASY_GRAVITY = 0.5, 0.375
local RUN_UP = 2 -- the sideways speed of a take-off with a direction held
local JUMP_SPEED, JUMP_BOOST = 5, 9
local AIR_STEER, AIR_DRAG, AIR_SPEED = 0.25, 0.125, 3
local POGO_LEAP = 14.9375 -- the rise on the tick of getting on the stick from the ground
local POLE_GRIP = 25 -- how far above his feet he takes hold of a pole

function moves.stands(keen)
  return keen.y_state == "still"
end

-- Lets gravity act on this tick, unless he `floats`.
function moves.weigh(keen, floats)
  keen.gravity = floats and 0 or world.difficulty == "easy" and EASY_GRAVITY or GRAVITY
end

function moves.steer(keen, amount)
  keen.vx = math.max(-AIR_SPEED, math.min(keen.vx + amount, AIR_SPEED))
end

-- One tick in the air without the stick. His `boost` is the ticks for which holding jump still keeps gravity off.
function moves.fly(keen, dx)
  local floats = keen.boost > 0 and world.held.jump
  keen.boost = floats and keen.boost - 1 or 0
  moves.weigh(keen, floats)
  if dx ~= 0 then
    keen.dir = dx
    moves.steer(keen, dx * AIR_STEER)
  else
    keen.vx = keen.vx - math.max(-AIR_DRAG, math.min(keen.vx, AIR_DRAG))
  end
end

function moves.fall(keen)
  keen.boost = 0
  keen:set_action("fall1")
end

function moves.jump(keen, vx, speed, boost)
  keen.vx, keen.vy, keen.boost = vx, -speed, boost
  world.sound("jump")
  keen:set_action("jump1")
end

function moves.try_jump(keen, dx)
  if not controls.take(keen, "jump") then return false end
  moves.jump(keen, dx * RUN_UP, JUMP_SPEED, JUMP_BOOST)
  moves.fly(keen, dx)
  return true
end

-- This first leap is what takes the "impossible pogo" higher than any bounce.
function moves.try_pogo(keen, dx)
  if not controls.take(keen, "pogo") then return false end
  keen.vx, keen.vy, keen.wants_jump = dx * RUN_UP, -JUMP_SPEED, false
  keen:nudge(0, JUMP_SPEED - POGO_LEAP)
  moves.weigh(keen, true)
  world.sound("pogo")
  keen:set_action("pogo1")
  return true
end

-- The actions that shoot up, level and down.
moves.GROUND_SHOTS = { [-1] = "shoot_up1", [0] = "shoot1", [1] = "shoot1" }
moves.AIR_SHOTS = { [-1] = "air_shoot_up1", [0] = "air_shoot1", [1] = "air_shoot_down1" }
moves.POLE_SHOTS = { [-1] = "pole_shoot_up1", [0] = "pole_shoot1", [1] = "pole_shoot_down1" }

function moves.try_shoot(keen, shots, dy)
  if not controls.take(keen, "fire") then return false end
  keen.boost = 0
  keen:set_action(shots[dy])
  return true
end

-- Whether a pole goes on through a point, with no floor across it.
function moves.pole_passes(x, y)
  if world.tile_at(x, y) ~= "pole" then return false end
  local tile = world.tile(x, y)
  return tile.properties.pole_hole or not tiles.stops(tile, "top")
end

function moves.try_pole(keen, dy)
  if dy == 0 or world.tick < keen.pole_from then return false end
  if not moves.pole_passes(keen.x, dy < 0 and keen.y - POLE_GRIP or keen.y + 4) then return false end
  keen.clip, keen.gravity = "none", 0
  keen.vx, keen.vy, keen.boost = 0, 0, 0
  keen.x = keen.x // 16 * 16 + 4 -- his pictures are drawn for this place
  keen:set_action("pole")
  return true
end

return moves
