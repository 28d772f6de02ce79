-- Keen on a pole. No tile stops him there, so that he can pass through the holes in floors.
local controls = require "lib/keen/controls"
local moves = require "lib/keen/moves"
local tiles = require "lib/keen/tiles"

local routines = {}

local JUMP_RUN, JUMP_SPEED, JUMP_BOOST = 1, 2.5, 5
local AGAIN_TICKS = 10 -- after leaving a pole, before he can hold one again
local HEAD = 28 -- above his feet
local STEP_OFF = 4 -- how near a floor must be

local FIRST_ACTIONS = { [-1] = "climb1", [0] = "pole", [1] = "slide1" }

local function try_leave(keen, dx, dy)
  local floor = (keen.y + STEP_OFF) // 16 * 16
  if controls.take(keen, "jump") then
    moves.jump(keen, dx * JUMP_RUN, JUMP_SPEED, JUMP_BOOST)
  elseif dx ~= 0 and dy == 0 and keen.y <= floor + STEP_OFF and tiles.stops(world.tile(keen.x, floor), "top") then
    keen.y = floor
    keen:set_action("stand")
  else
    return false
  end
  keen.pole_from = world.tick + AGAIN_TICKS
  return true
end

local function hold(keen, way, speed)
  local dx, dy = controls.direction()
  if dx ~= 0 then keen.dir = dx end
  if moves.try_shoot(keen, moves.POLE_SHOTS, dy) or try_leave(keen, dx, dy) then return end
  if dy < 0 and world.tile_at(keen.x, keen.y - HEAD - 1) ~= "pole" then dy = 0 end
  if dy ~= way then
    keen:set_action(FIRST_ACTIONS[dy])
  elseif way > 0 and not moves.pole_passes(keen.x, keen.y + speed) then
    keen.vy, keen.pole_from = speed, world.tick + AGAIN_TICKS
    moves.fall(keen)
  else
    keen:nudge(0, way * speed)
  end
end

-- The routine for going up (-1), staying (0) or going down (1), at the action's own speed.
local function going(way)
  return {
    keys = function(action)
      local speed = math.abs(action.move and action.move.y or 0) / (action.ticks or 1)
      return { motion = "slide_think", move = false, think = function(self) hold(self, way, speed) end }
    end,
  }
end

routines.climb = going(-1)
routines.pole = going(0)
routines.slide = going(1)

return { routines = routines }
