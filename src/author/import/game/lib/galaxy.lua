-- The routines that many kinds share, and galaxy.actions, which puts routines into the imported actions.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local terrain = require "lib/terrain"

local galaxy = {}

-- The routines that any action may name. See galaxy.actions for their forms.
local shared = {}
galaxy.routines = shared

shared.gravity = { gravity = 0.5 }
shared.weak_gravity = { gravity = 0.375 }
shared.drift = { gravity = false }
shared.die = { gravity = 0.5, clip = "none" }
shared.kill = creature.kill

-- ---- Walkers ----

-- Gives a `tick` hook that calls at_edge(self, step) when the step that is due would take the walker's centre off the
-- floor. A careful walker also keeps off deadly floors and the holes of poles.
function galaxy.watch_for_edges(action, at_edge, careful)
  local distance = action.move and action.move.x or 0
  if distance == 0 then return nil end
  local ticks = action.ticks or 1
  local is_jerky = action.motion == "step" or action.motion == "step_think"
  return function(self)
    if is_jerky and self.action_tick < ticks or not creature.stands(self) then return end
    local step = self.dir * (is_jerky and distance or distance / ticks)
    local floor = terrain.floor_near(self.x + step, self.y, math.min(math.abs(step), 15))
    if not floor or careful and (floor.properties.deadly_floor or floor.properties.pole_hole) then
      at_edge(self, step)
    end
  end
end

-- Turns round, and takes back the step that is due.
function galaxy.turn_back(self, step)
  creature.turn(self, -self.dir)
  self:nudge(step, 0)
end

function galaxy.turn_at_walls(self, hit)
  if hit.left or hit.right then creature.turn(self, hit.left and 1 or -1) end
end

local function walker(careful)
  return {
    keys = function(action)
      return {
        gravity = 0.5, react = galaxy.turn_at_walls, skips_thinks = true,
        tick = galaxy.watch_for_edges(action, galaxy.turn_back, careful),
      }
    end,
  }
end

shared.walker = walker(false)
shared.careful_walker = walker(true)

-- ---- The stunned ----

local STAR_TICKS, STAR_FRAMES = 5, 3

local function draw_stars(self)
  local frames = boxes[self.kind]
  local box = frames and frames[self.frame]
  local x = box and self.x + (box.left + box.right) / 2 or self.x
  draw.sprite("stars", x, self.y - self.height + 5, { frame = world.tick // STAR_TICKS % STAR_FRAMES })
end

shared.stunned = {
  keys = function(action)
    local after = action.after
    local keys = creature.on_floor(function(self)
      self.vx = 0
      if after then self:set_action(after) end
    end)
    keys.draw = draw_stars
    return keys
  end,
}

-- ---- Missiles ----

function shared.missile(self, hit)
  if hit.left or hit.right or hit.floor or hit.ceiling then self:kill() end
end

-- ---- Platforms and mines, which go along their `heading` and turn at blockers ----

local PATROL_SPEED = 1.5
local HEADINGS = {
  up = { x = 0, y = -1, back = "down" },
  right = { x = 1, y = 0, back = "left" },
  down = { x = 0, y = 1, back = "up" },
  left = { x = -1, y = 0, back = "right" },
}

local function is_blocked(x, y)
  local cell = { x = x // 16 * 16 + 8, y = y // 16 * 16 + 16 }
  for _, blocker in ipairs(world.find { kind = "blocker", near = cell, radius = 8 }) do
    if blocker.on then return true end
  end
  return false
end

local function patrol(self)
  local way = HEADINGS[self.heading]
  if not way then error(('heading is "%s". Make it "up", "right", "down" or "left".'):format(self.heading)) end
  local dx, dy = way.x * PATROL_SPEED, way.y * PATROL_SPEED
  local x = self.x + self.width / (way.x > 0 and 2 or -2)
  local y = way.y > 0 and self.y - 1 or self.y - self.height
  local enters_cell = (x + dx) // 16 ~= x // 16 or (y + dy) // 16 ~= y // 16
  if not (enters_cell or self.action_age == 1) or not is_blocked(x + dx, y + dy) then return self:nudge(dx, dy) end
  -- A switch holds a lift still by shutting it in between two blockers.
  local is_held = way.y ~= 0 and is_blocked(x, y + dy - way.y * 32)
  if not is_held then self.heading = way.back end
end

shared.patrol = { think = patrol, gravity = false, clip = "none" }

-- ---- Putting routines into actions ----

local HOOKS = { "think", "touch", "react" }

-- Puts the keys that a routine stands for into an action. Where two routines give one hook, both run.
local function add_keys(action, keys)
  for key, value in pairs(keys) do
    local other = action[key]
    if type(value) == "function" and type(other) == "function" then
      action[key] = function(...)
        other(...)
        return value(...)
      end
    else
      action[key] = value
    end
  end
end

local function resolve(routines, name, source)
  local action = {}
  for key, value in pairs(source) do
    action[key] = value
  end
  action.after = nil
  for _, hook in ipairs(HOOKS) do
    if type(source[hook]) == "string" then action[hook] = nil end
  end
  for _, hook in ipairs(HOOKS) do
    local wanted = source[hook]
    if type(wanted) == "string" then
      local routine = routines[wanted] or galaxy.routines[wanted]
      if not routine then
        error(('the action "%s" has %s = "%s", but there is no such routine.'):format(name, hook, wanted), 3)
      end
      add_keys(action, type(routine) == "function" and { [hook] = routine }
        or routine.keys and routine.keys(source, name) or routine)
    end
  end
  if action.skips_thinks and type(action.think) == "function" then
    action.think = creature.unless_skipped(action.think)
  end
  action.skips_thinks = nil
  return action
end

-- Gives actions in which each `think`, `touch` and `react` that is a name is replaced by the routine of that name, from
-- `routines` or else from galaxy.routines. A routine is one of:
--   a function, which is that hook;
--   a table of an action's keys, such as { gravity = 0.5 } or { touch = ..., damaged = ... };
--   { keys = function(action, name) }, which returns such a table for each action that names it.
-- An action that never ends by itself may have `after`: the action that a routine is to go on to.
-- With `skips_thinks`, its think is passed over while the creature has `skips` left.
function galaxy.actions(routines, actions)
  local resolved = {}
  for name, action in pairs(actions) do
    resolved[name] = resolve(routines, name, action)
  end
  return resolved
end

return galaxy
