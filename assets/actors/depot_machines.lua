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
  local has_moved = self.x ~= self.last_x or self.y ~= self.last_y
  self.last_x, self.last_y = self.x, self.y
  if has_moved then return end
  world.emit("depot_splinters", self.x, self.y - 16)
  self:kill()
end

-- Only belts move it, and it falls apart where it comes to rest, so that it never piles up.
actor "depot_freight" {
  extends = "depot_case", sheet = { image = "sprites/depot_freight.png" }, pushable = false, crushes = false,
  vars = { last_x = 0, last_y = 0 },
  ticks = 10, think = keep_moving,
}

local function is_clear(self)
  for _, other in ipairs(world.find { near = self, radius = 48 }) do
    local is_body = other.group == "crate" or other.group == "hero"
    if is_body and math.abs(other.x - self.x) < 32 and math.abs(other.y - self.y) < 32 then return false end
  end
  return true
end

local HATCH_BEAT = 4

local function send_freight(self)
  if self.reach > 0 and (not world.hero or math.abs(world.hero.x - self.x) > self.reach) then return end
  local since = self.action_age % math.max(self.every, 1)
  self.frame = since < 24 and 1 or 0
  if since < HATCH_BEAT and is_clear(self) then world.spawn("depot_freight", self.x, self.y) end
end

-- Stand it on a belt. It sends out freight every `every` ticks. Freight never sleeps, so in a long level give a
-- `reach`: it then rests while the hero is more px than that to one side.
actor "depot_hatch" {
  sheet = { image = "sprites/depot_hatch.png", width = 44, height = 45, mirror = false },
  clip = "none", always_awake = true, z = 1,
  vars = { every = 72, reach = 0 },
  ticks = HATCH_BEAT, think = send_freight,
}

-- A switch that also turns the layer `other` off as its own goes on: two belts in one place, which run opposite ways.
actor "depot_switch" {
  extends = "switch", vars = { other = "" },
  append = { used = function(self) if self.other ~= "" then world.set_layer(self.other, not self.on) end end },
}

local FULL_BAR = 100

local function run_down(self)
  local left = self.seconds * 35 - self.action_age
  if left <= 0 then return self:use(self) end
  self.health = math.ceil(left * FULL_BAR / (self.seconds * 35))
  world.show_bar(self)
  if left % (left > 70 and 18 or 6) == 0 then world.sound("menu_move") end
end

local function wind_or_stop(self)
  world.show_bar(nil)
  self:set_action(self.action == "rest" and "run" or "rest")
end

-- One that springs back after `seconds`. It ticks meanwhile, and the bar shows the time that is left.
actor "depot_timer" {
  extends = "depot_switch", always_awake = true, health = FULL_BAR,
  vars = { seconds = 5 },
  append = { used = wind_or_stop },
  start = "rest",
  actions = { rest = {}, run = { tick = run_down } },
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
