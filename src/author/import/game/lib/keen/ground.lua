-- Keen on his feet: standing, running, looking and idling, and using doors, switches and gem holders.
local controls = require "lib/keen/controls"
local moves = require "lib/keen/moves"

local routines = {}
local ground = { routines = routines }

local SLOPE_SPEED = 1 -- what a slope of 45 degrees adds downhill, and takes away uphill
local EDGE_SPEED = 1
local LINE_UP_SPEED, LINE_UP_TICKS = 2, 16
local LOOK_SPEED, LOOK_MARGIN = 2, 33
local DOOR_SAFE_TICKS = 55
local GLANCE_AT, WAIT_AT, READ_AT = 100, 280, 810 -- ticks of standing still

local first_stride = 0 -- px a tick, from the action run1

-- ---- Using things ----

local function thing_at(keen, group, y)
  for _, thing in ipairs(world.find { group = group, near = keen, radius = 160 }) do
    if math.abs(keen.x - thing.x) <= thing.width / 2 and y < thing.y and y >= thing.y - thing.height then
      return thing
    end
  end
end

local function approach(keen, thing)
  if not thing then return false end
  keen.using, keen.wants_up = thing, false
  keen:set_action("line_up")
  return true
end

local function try_use(keen)
  if keen.wants_up and approach(keen, thing_at(keen, "usable", keen.y - 31)) then return true end
  if world.tile_at(keen.x, keen.y - 1) ~= "gem_holder" then return false end
  local lock = thing_at(keen, "lock", keen.y - 1)
  return lock ~= nil and world.vars[lock.gem .. "_gem"] > 0 and approach(keen, lock)
end

-- He goes to the thing's middle, or a tile in from the end of a wide one, and then into its action `keen_does`.
function routines.line_up(self)
  local thing = self.using
  if not thing then return self:set_action("stand") end
  local slack = math.max(thing.width / 2 - 16, 0)
  local gap = math.max(thing.x - slack, math.min(self.x, thing.x + slack)) - self.x
  self:nudge(math.max(-LINE_UP_SPEED, math.min(gap, LINE_UP_SPEED)))
  if math.abs(gap) > LINE_UP_SPEED and self.action_age < LINE_UP_TICKS then return end
  if thing.keen_does == "enter1" then self.safe_until = world.tick + DOOR_SAFE_TICKS end
  self:set_action(thing.keen_does)
end

local function use(self)
  local thing = self.using
  self.using = nil
  if thing then thing:use(self) end
end

local function in_doorway(think)
  return { think = think, gravity = false, clip = "none", camera = "still" }
end

routines.press_switch = use
routines.place_gem = use
routines.left_step = in_doorway(function() world.sound("step1") end)
routines.right_step = in_doorway(function() world.sound("step2") end)
routines.go_through_door = in_doorway(use)
routines.go_through_door.move = false

-- ---- Standing and running ----

local function stride(keen, speed)
  local floor = keen.y % 16 ~= 0 and world.tile(keen.x, keen.y)
  if floor and floor.shape == "slope" then
    local edges = floor.properties
    speed = speed + SLOPE_SPEED * keen.dir * ((edges.left or 0) - (edges.right or 0)) / 16
  end
  keen:nudge(keen.dir * speed)
end

-- Starts whatever takes him off his feet or stops him, and returns true if something did.
local function try_moves(keen, dx, dy)
  if not moves.stands(keen) then
    keen.vx = dx * EDGE_SPEED
    moves.weigh(keen)
    moves.fall(keen)
    return true
  end
  keen.vx = 0
  if dx ~= 0 then keen.dir = dx end
  local crouches = dy > 0 and dx == 0
  return moves.try_shoot(keen, moves.GROUND_SHOTS, dy) or moves.try_pogo(keen, dx)
    or not crouches and moves.try_jump(keen, dx) or try_use(keen) or moves.try_pole(keen, dy)
end

-- Does what the buttons ask of a Keen who stands. False if they ask nothing.
local function obey(keen)
  local dx, dy = controls.direction()
  if try_moves(keen, dx, dy) then return true end
  if dx ~= 0 then
    stride(keen, first_stride)
    keen:set_action("run1")
  elseif dy ~= 0 then
    keen:set_action(dy < 0 and "look_up1" or "look_down1")
  end
  return dx ~= 0 or dy ~= 0
end

-- Ends another move, with no tick lost.
function ground.resume(keen)
  if not obey(keen) then keen:set_action("stand") end
end

local function idle(self)
  self.idle = self.idle + 1
  if self.idle == GLANCE_AT then
    self:set_action("glance")
  elseif self.idle == WAIT_AT then
    local moons = not world.vars.mooned
      and (world.tile_at(self.x, self.y) == "moon_floor" or world.tile_at(self.x, self.y - 1) == "moon_floor")
    world.vars.mooned = world.vars.mooned or moons
    self:set_action(moons and "moon1" or "wait1")
  elseif self.idle == READ_AT then
    self.idle = 0
    self:set_action("open_book1")
  end
end

routines.stand = {
  move = false,
  think = function(self)
    if obey(self) then self.idle = 0 else idle(self) end
  end,
}

function routines.read(self)
  local dx, dy = controls.direction()
  if dx ~= 0 or dy ~= 0 or self.wants_jump or self.wants_pogo or self.wants_fire or not moves.stands(self) then
    self:set_action("close_book1")
  end
end

routines.run = {
  keys = function(action, name)
    local speed = (action.move and action.move.x or 0) / (action.ticks or 1)
    local footfall = name == "run1" and "step1" or name == "run3" and "step2"
    if name == "run1" then first_stride = speed end
    return {
      move = false,
      think = function(self)
        local dx, dy = controls.direction()
        if dx == 0 then return ground.resume(self) end
        if try_moves(self, dx, dy) then return end
        stride(self, speed)
        if footfall and self.action_tick == action.ticks then world.sound(footfall) end
      end,
    }
  end,
}

-- ---- Looking ----

-- The view scrolls in the last action of a look, which has no end.
routines.look_up = {
  keys = function(action)
    return {
      think = function(self)
        local dx, dy = controls.direction()
        if dx ~= 0 or dy >= 0 then return ground.resume(self) end
        if try_moves(self, dx, dy) or action.ticks then return end
        world.look(world.view.height - LOOK_MARGIN, LOOK_SPEED)
      end,
    }
  end,
}

local function can_drop(keen)
  local floor = world.tile(keen.x, keen.y)
  return keen.ground ~= nil or not floor or floor.shape == "platform" or floor.shape == "none"
end

routines.look_down = {
  keys = function(action)
    return {
      think = function(self)
        local dx, dy = controls.direction()
        if dx ~= 0 or dy <= 0 then return self:set_action("straighten") end
        if try_moves(self, dx, dy) then return end
        if controls.take(self, "jump") and can_drop(self) then return self:set_action("drop") end
        if not action.ticks then world.look(LOOK_MARGIN, LOOK_SPEED) end
      end,
    }
  end,
}

function routines.drop(self)
  self.clip = "no_platforms"
  self:nudge(0, 4)
  world.sound("fall")
  moves.fall(self)
end

return ground
