-- The ways into levels on the world map, the gates between them, and the flags over those that are won.
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local tiles = require "lib/keen/tiles"

local SHIP = 18 -- the level that can always be entered
local FLAG_X, FLAG_Y = 14, -14 -- from its flagpole
local THROW_WAIT, THROW_TICKS, THROW_HEIGHT = 10, 25, 40

local function is_closed(self)
  return world.finished(self.level) and tonumber(self.level:match("^level(%d+)$") or "") ~= SHIP
end

actor "map_mark" { box = "object", visible = false, clip = "none", always_awake = true, vars = { level = "" } }

-- Pogo shows the title and records of the `level` of a visible actor near the hero. This is one, at an entrance.
actor "signpost" {
  extends = "map_mark", alpha = 0,
  tick = function(self) self.visible = false end,
}

actor "entrance" {
  extends = "map_mark",
  enter = function(self)
    if is_closed(self) then self:kill() end
  end,
  touch = function(self, keen)
    local sign, pressed = keen.sign, world.pressed
    if sign then sign.x, sign.y, sign.level, sign.visible = keen.x, keen.y, self.level, true end
    if not (pressed.jump or pressed.pogo or pressed.fire) then return end
    world.vars.last_level = self.level
    keen:set_action("go_in")
  end,
}

actor "gate" {
  extends = "map_mark",
  enter = function(self)
    if is_closed(self) then tiles.each_under(self, tiles.clear) end
  end,
}

actor "flagpole" {
  extends = "map_mark",
  enter = function(self)
    if not is_closed(self) then return end
    local vars, x, y = world.vars, self.x + FLAG_X, self.y + FLAG_Y
    if vars.last_level ~= self.level then return world.spawn("flag", x, y) end
    local flag = world.spawn("thrown_flag", vars.map_x, vars.map_y)
    if flag then flag.goal_x, flag.goal_y = x, y end
  end,
}

local routines = {}

function routines.throw_flag(self)
  self.visible = self.action_age >= THROW_WAIT
  if not self.visible then return end
  self.vx, self.vy = (self.goal_x - self.x) / THROW_TICKS, (self.goal_y - self.y) / THROW_TICKS
  world.sound("flag_throw")
  self:set_action("throw2")
end

-- An arc is laid over its straight flight.
function routines.fly_flag(self)
  if self.flown == THROW_TICKS then
    self.vx, self.vy = 0, 0
    return
  end
  self.flown = self.flown + 1
  self:nudge(0, 4 * THROW_HEIGHT * (2 * self.flown - 1 - THROW_TICKS) / (THROW_TICKS * THROW_TICKS))
end

function routines.plant_flag(self)
  self.vx, self.vy = 0, 0
  if self.flown > 0 then self.x, self.y = self.goal_x, self.goal_y end
  world.sound("flag_land")
end

actor "flag" {
  sheet = sheets.flag,
  clip = "none", z = 3,
  vars = { goal_x = 0, goal_y = 0, flown = 0 },
  start = "wave1",
  actions = galaxy.actions(routines, {
    -- Imported actions: flag
  }),
}

actor "thrown_flag" { extends = "flag", start = "throw1", visible = false, always_awake = true }
