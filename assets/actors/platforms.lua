-- Moving platforms. Each is a carrier: a one-way floor that takes its riders along.

-- Its bottom centre follows the polyline or polygon that its `path` property links to. A switch stops and starts it.
local function obey(self)
  local action = self.on and "run" or "rest"
  if self.action ~= action then self:set_action(action) end
end

actor "lift" {
  sheet = { image = "sprites/lift.png", width = 48, height = 16, mirror = false },
  carrier = true, clip = "none", always_awake = true, -- so that lifts keep time with one another
  vars = { on = true },
  enter = obey,
  used = function(self, user)
    if user == world.hero then return end
    self.on = not self.on
    obey(self)
    world.sound("lift")
  end,
  start = "rest",
  actions = {
    rest = { frames = { 0 } },
    run = { tick = stock.follow_path { speed = 1.5 }, frames = { 0, 1, 2, 3 }, frame_ticks = 3 },
  },
}

-- It sinks under the hero, then drops as far as `depth`, or the `marker` that it links to. Once she is off, it rises.
local SINK_SPEED, SINK_DEPTH, RISE_SPEED, GRAVITY, MAX_FALL = 2, 8, 4, 0.5, 8.75

local function sink(self)
  local depth = self.marker and self.marker.y - (self.y - self.sunk) or self.depth
  self.speed = self.sunk < SINK_DEPTH and SINK_SPEED or math.min(self.speed + GRAVITY, MAX_FALL)
  if self.sunk == 0 then
    world.sound("crumble")
    world.emit("chips", self.x, self.y - 4)
  end
  return math.max(math.min(self.speed, depth - self.sunk), 0)
end

actor "falling_platform" {
  sheet = { image = "sprites/falling_platform.png", width = 32, height = 16, mirror = false },
  carrier = true, clip = "none",
  vars = { depth = 160, marker = ref(), sunk = 0, speed = 0 },
  tick = function(self)
    local ridden = world.hero and world.hero.ground == self
    if not ridden and self.sunk == 0 then return end
    local dy = ridden and sink(self) or -math.min(RISE_SPEED, self.sunk)
    if not ridden then self.speed = 0 end
    self.sunk = self.sunk + dy
    self.frame = dy > 0 and 1 + world.tick // 2 % 2 or 0
    self:nudge(0, dy)
  end,
}

-- An unseen point for other objects to link to.
actor "marker" { box = { width = 1, height = 1 }, visible = false, clip = "none", motion = "hold" }
