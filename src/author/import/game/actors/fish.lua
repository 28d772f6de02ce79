-- The Dopefish swims after Keen, and swallows him or any schoolfish that it meets. Schoolfish follow him too.
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local terrain = require "lib/terrain"

local routines = {}

local SWIM_SPEED, DART_SPEED, BUBBLE_SPEED = 1.25, 4, 2
local TURNED_TICKS = 12 -- for which it swims away from a wall
local MOUTH_X, MOUTH_Y = 12, -14 -- where its meal's feet go
local BIG = { left = -48, top = -56, right = 40, bottom = 8, corner = { x = -48, y = -56 } }
local SMALL = { left = -8, top = -8, right = 8, bottom = 0, corner = { x = -8, y = -8 } }

local VARS = { small = false, meal = ref(), home_x = 0, home_y = 0 }

-- ---- Swimming ----

function routines.hunt(self)
  local dx, dy = creature.to_keen(self, self.small and SMALL or BIG)
  if self.skips > 0 then self.skips = self.skips - 1 else self.dir = creature.sign(dx) end
  self.vx = creature.steer(self.vx, self.dir, SWIM_SPEED)
  self.vy = creature.steer(self.vy, creature.sign(dy), SWIM_SPEED)
end
routines.follow = routines.hunt

routines.react = {
  think = function(self)
    local wall = terrain.keep_clear(self, self.small and SMALL or BIG)
    if wall ~= 0 then self.dir, self.skips = -wall, TURNED_TICKS end
  end,
}

-- ---- Eating ----

function routines.touch(self, other)
  if self.meal or other.defeated then return end
  if other.group == "hero" then
    other:set_action("gone")
    self.meal = world.spawn("eaten_keen", other.x, other.y)
  elseif other.kind == "schoolfish" then
    other:set_action("eaten")
    other.vx, other.vy, self.meal = 0, 0, other
  else
    return
  end
  self.home_x, self.home_y, self.vx, self.vy = self.x, self.y, 0, 0
  self.dir = creature.sign(other.x - self.x)
  self:set_action("eat")
end

-- True once it is there.
local function dart_to(self, x, y)
  local dx, dy = x - self.x, y - self.y
  self:nudge(math.max(-DART_SPEED, math.min(dx, DART_SPEED)), math.max(-DART_SPEED, math.min(dy, DART_SPEED)))
  return math.abs(dx) <= DART_SPEED and math.abs(dy) <= DART_SPEED
end

function routines.eat(self)
  local meal = self.meal
  if meal and not dart_to(self, meal.x - self.dir * MOUTH_X, meal.y - MOUTH_Y) then return end
  if meal and meal.kind == "eaten_keen" then meal:set_action("eaten2") elseif meal then meal:kill() end
  self.meal = nil
  self:set_action("burp1")
end

function routines.burp(self)
  world.spawn("bubble", self.x + 16, self.y - 8)
  world.sound("burp")
end

routines.go_back = {
  keys = function(action)
    local after = action.after or "swim1"
    return {
      think = function(self)
        if dart_to(self, self.home_x, self.home_y) then self:set_action(after) end
      end,
    }
  end,
}

function routines.lose()
  for _, keen in ipairs(world.heroes) do
    if keen.action == "gone" then keen:kill() end
  end
end

-- ---- Bubbles ----

function routines.rise(self)
  if creature.chance(16) then self.vx = world.random(-1, 1) / 2 end
  self.vy = -BUBBLE_SPEED
end

actor "dopefish" {
  extends = "creature", sheet = sheets.dopefish,
  vars = VARS,
  touches = { "hero", "enemy" }, clip = "none", z = 2,
  start = "swim1",
  actions = galaxy.actions(routines, {
    -- Imported actions: dopefish
  }),
}

actor "schoolfish" {
  extends = "creature", sheet = sheets.schoolfish,
  vars = VARS,
  clip = "none",
  start = "swim1",
  actions = galaxy.actions(routines, {
    -- Imported actions: schoolfish
  }),
}

patch "schoolfish" { vars = { small = true }, actions = { eaten = { touchable = false } } }

actor "eaten_keen" {
  extends = "creature", sheet = sheets.eaten_keen,
  vars = VARS,
  clip = "none", always_awake = true, z = 3,
  start = "eaten1",
  actions = galaxy.actions(routines, {
    -- Imported actions: eaten_keen
  }),
}

actor "bubble" {
  extends = "creature", sheet = sheets.bubble,
  vars = VARS,
  clip = "none", offscreen = "remove", z = 3,
  start = "big1",
  actions = galaxy.actions(routines, {
    -- Imported actions: bubble
  }),
}
