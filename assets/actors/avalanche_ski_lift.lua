-- A ski lift: a rectangle, 56 px high, whose top is the cable and whose bottom is the seats. Let each end overlap firm
-- ground, since a chair that reaches one drops its rider and starts again from the other. A `speed` below 0 runs it to
-- the left, and then it slows an avalanche by as much.

local SEAT = 4 -- how thick a chair is

local function hang_chairs(self)
  for n = 1, self.chairs do
    local chair = world.spawn("avalanche_chair", self.x + self.width * (n / self.chairs - 0.5), self.y + SEAT)
    if chair then chair.lift = self end
  end
end

local function draw_cable(self)
  draw.rect(self.x - self.width / 2, self.y - self.height + 5, self.width, 2, "#14101f")
end

actor "avalanche_ski_lift" {
  box = "object", clip = "none", alpha = 0, z = -3, motion = "hold",
  vars = { speed = 1.25, chairs = 7 },
  think = hang_chairs, draw = draw_cable,
}

local function travel(self)
  local lift = self.lift
  if not lift then return self:kill() end
  if (self.x - lift.x) * lift.speed < lift.width / 2 * math.abs(lift.speed) then return self:nudge(lift.speed, 0) end
  local chair = world.spawn("avalanche_chair", self.x + (lift.speed < 0 and lift.width or -lift.width), self.y)
  if chair then chair.lift = lift end
  world.emit("puff", self.x, self.y)
  self:kill()
end

actor "avalanche_chair" {
  sheet = { image = "sprites/avalanche_chair.png", width = 44, height = 60, mirror = false },
  box = { width = 40, height = SEAT }, carrier = true, clip = "none", always_awake = true, z = -2,
  vars = { lift = ref() },
  tick = travel,
}
