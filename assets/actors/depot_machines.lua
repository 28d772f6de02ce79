-- The depot's crates, and the machines that make, steer and weigh them.

particles "depot_splinters" {
  count = 16, colour = { "#62adf0", "#3570d4", "#dda765" }, size = 3, speed = 4, gravity = 0.3,
}

-- The hero pushes it. Lay belts so that it comes back from any corner in which it is of no use.
actor "depot_case" {
  sheet = { image = "sprites/depot_case.png", width = 32, height = 36, mirror = false },
  box = { width = 30, height = 32 },
  group = "crate", gravity = true, block = true, pushable = true, always_awake = true,
}

local function keep_moving(self)
  self.idle = self.x == self.last_x and self.vy == 0 and self.idle + 1 or 0
  self.last_x = self.x
  if self.idle < 12 then return end
  world.emit("depot_splinters", self.x, self.y - 16)
  self:kill()
end

-- Only belts move it, and it falls apart where it comes to rest, so that it never piles up.
actor "depot_freight" {
  extends = "depot_case", sheet = { image = "sprites/depot_freight.png" }, pushable = false, crushes = false,
  vars = { idle = 0, last_x = 0 },
  tick = keep_moving,
}

local function is_clear(self)
  for _, other in ipairs(world.find { near = self, radius = 48 }) do
    local is_body = other.group == "crate" or other.group == "hero"
    if is_body and math.abs(other.x - self.x) < 32 and math.abs(other.y - self.y) < 32 then return false end
  end
  return true
end

local function send_freight(self)
  local since = self.action_age % math.max(self.every, 1)
  self.frame = since < 24 and 1 or 0
  if since == 1 and is_clear(self) then world.spawn("depot_freight", self.x, self.y) end
end

-- Stand it on a belt. It sends out freight every `every` ticks.
actor "depot_hatch" {
  sheet = { image = "sprites/depot_hatch.png", width = 44, height = 45, mirror = false },
  clip = "none", always_awake = true, z = 1,
  vars = { every = 72 },
  tick = send_freight,
}

-- A switch that also turns the layer `other` off as its own goes on: two belts in one place, which run opposite ways.
actor "depot_switch" {
  extends = "switch", vars = { other = "" },
  append = { used = function(self) if self.other ~= "" then world.set_layer(self.other, not self.on) end end },
}

local function weigh(self, load)
  if load.group ~= "crate" then
    if not self.paid then self:set_action("light") end
  elseif math.abs(load.x - self.x) < 24 then
    world.emit("confetti", load.x, load.y - 16)
    load:kill()
    if self.paid then return end
    self.paid = true
    self:set_action("paid")
    world.sound("item_big")
    if self.target then self.target:use(self) end
  end
end

local function scoff(self)
  draw.text("UNDERWEIGHT", self.x, self.y - 70, { colour = "#ffc533", align = "centre", outline = true })
end

-- It takes the crates that reach it, and at the first it uses its `target`. The hero is too light.
actor "depot_scales" {
  sheet = { image = "sprites/depot_scales.png", width = 64, height = 64, y = 8, mirror = false },
  box = { width = 48, height = 4 },
  clip = "none", always_awake = true, touches = { "hero", "crate" }, z = -1,
  vars = { target = ref(), paid = false },
  touch = weigh,
  start = "empty",
  actions = {
    empty = { frames = { 0 } },
    light = { ticks = 10, frames = { 1 }, next = "empty", draw = scoff },
    paid = { frames = { 2 } },
  },
}
