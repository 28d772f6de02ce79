-- Platforms, and the unseen blockers that turn and stop them.
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

actor "blocker" { group = "blocker", box = "object", visible = false, clip = "none", vars = { on = true } }

actor "jets" { sheet = sheets.jets }

-- For each heading, the flames as { first frame, x, y }.
local JETS = {
  right = { { 0, -28, 0 } },
  left = { { 0, 25, -2 } },
  up = { { 2, -22, 7 }, { 2, 14, 7 } },
  down = { { 4, -22, 7 }, { 4, 14, 7 } },
}

routines.jets = {
  draw = function(self)
    for _, jet in ipairs(JETS[self.heading] or {}) do
      draw.sprite("jets", self.x + jet[2], self.y + jet[3], { frame = jet[1] + world.tick // 2 % 2 })
    end
  end,
}

actor "platform" {
  sheet = sheets.platform,
  carrier = true, always_awake = true, clip = "none",
  vars = { heading = "up" },
  start = "move",
  actions = galaxy.actions(routines, {
    -- Imported actions: platform
  }),
}

-- ---- The falling platform. It keeps count of how far it has `sunk` from its home. ----

local SINK_SPEED, SINK_DEPTH = 2, 8
local GRAVITY, MAX_FALL = 0.5, 8.75

local function is_ridden(self)
  for _, keen in ipairs(world.heroes) do
    if keen.ground == self then return true end
  end
  return false
end

local function sink(self, distance)
  self.sunk = self.sunk + distance
  self:nudge(0, distance)
end

-- How far it can go down, if a blocker or the level's bottom is near.
local function room_below(self)
  local room = world.size.height - self.y
  for _, blocker in ipairs(world.find { group = "blocker", near = self, radius = 48 }) do
    if blocker.on and math.abs(blocker.x - self.x) <= 8 and blocker.y > self.y then
      room = math.min(room, math.max(blocker.y - blocker.height - self.y, 0))
    end
  end
  return room
end

function routines.wait(self)
  if not is_ridden(self) then
    if self.sunk > 0 then sink(self, -self.sunk) end
    return
  end
  sink(self, SINK_SPEED)
  if self.sunk >= SINK_DEPTH then self:set_action("fall") end
end

function routines.fall(self)
  self.speed = math.min(self.speed + GRAVITY, MAX_FALL)
  local room = room_below(self)
  sink(self, math.min(self.speed, room))
  if room == 0 and not is_ridden(self) then self:set_action("rise") end
end

routines.rise = {
  keys = function(action)
    local speed = math.abs(action.move and action.move.y or 0) / (action.ticks or 1)
    return {
      move = false,
      think = function(self)
        self.speed = 0
        if is_ridden(self) then return self:set_action("fall") end
        sink(self, -math.min(speed, self.sunk))
        if self.sunk == 0 then self:set_action("wait") end
      end,
    }
  end,
}

actor "falling_platform" {
  sheet = sheets.falling_platform,
  carrier = true, always_awake = true, clip = "none",
  vars = { sunk = 0, speed = 0 },
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: falling_platform
  }),
}
