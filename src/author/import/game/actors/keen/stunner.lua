-- Keen's neural stunner, and its shot.
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local tiles = require "lib/keen/tiles"

local routines = {}

local speed = 0 -- px a tick, from the action fly1

routines.shot_fly = {
  keys = function(action, name)
    if name == "fly1" then speed = (action.move and action.move.x or 0) / (action.ticks or 1) end
    return { move = false }
  end,
}
routines.shot_react = {}

local function burst(self)
  world.sound("shot_hit")
  world.spawn("shot_hit", self.x, self.y)
end

-- Going up or down, only what is over or under its middle stops it, and the hole for a pole does not.
local function has_way(self)
  local rises = self.aim == 0
  local tile = world.tile(self.x, rises and self.y - self.height - 1 or self.y + 1)
  return not tiles.stops(tile, rises and "bottom" or "top") or tile.properties.pole_hole
end

local function impact(self, target)
  local passes = not target and self.aim % 180 == 0 and has_way(self)
  local rest = passes and world.spawn("passing_shot", self.x, self.y)
  if not rest then return burst(self) end
  rest.aim, rest.vy = self.aim, self.aim == 0 and -speed or speed
end

local function stop(self)
  burst(self)
  self:kill()
end

actor "shot" {
  sheet = sheets.shot,
  z = 2, impact = impact,
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: shot
  }),
}

actor "shot_hit" { extends = "shot", start = "hit1", clip = "none" }

-- What flies on from a shot that has met the hole for a pole.
actor "passing_shot" {
  extends = "shot",
  clip = "none", offscreen = "remove", touches = { "enemy" },
  tick = function(self)
    if not has_way(self) then stop(self) end
  end,
  touch = function(self, other)
    if not other.shootable then return end
    other:damage(1, self)
    stop(self)
  end,
}

weapon "stunner" {
  shot = "shot", speed = speed, delay = 4, lifetime = 40,
  muzzle = { y = -19.5, reach = 12 },
  hits = { "enemy" }, sound = "fire",
}
