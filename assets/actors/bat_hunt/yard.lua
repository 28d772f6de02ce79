-- What stands about the yard. A stake sets off a bell or a pumpkin, and each is ready again after a while.

local BELL_REACH, BLAST_REACH, BLAST_DAMAGE = 130, 60, 3
local HEARS_BELLS = { flitter = true, big_flitter = true, tinhat_flitter = true, count_flitter = true }

local function within(self, radius, query)
  query.near, query.radius = self, radius
  return ipairs(world.find(query))
end

local function set_off(self)
  if self.action == "ready" then self:set_action("struck") end
  return 0
end

local function ring(self)
  world.sound("wave")
  world.shake(8, 2)
  for _, bat in within(self, BELL_REACH, { group = "enemy" }) do
    if HEARS_BELLS[bat.kind] and not bat.defeated and bat.action ~= "emerge" then bat:set_action("dizzy") end
  end
end

local function draw_peal(self)
  for behind = 0, 24, 12 do
    local radius = self.action_age * 10 - behind
    if radius > 0 and radius < BELL_REACH then
      draw.circle(self.x, self.y - 20, radius, "#fff08a", { outline = true, width = 2 })
    end
  end
end

-- Its peal leaves every bat in earshot dizzy, and a tinhat open to a stake.
actor "belfry_bell" {
  sheet = { image = "sprites/belfry_bell.png", width = 32, height = 40, mirror = false },
  box = { width = 20, height = 30 },
  group = "belfry_target", health = 1, clip = "none", damaged = set_off,
  start = "ready",
  actions = {
    ready = { frames = { 0 }, draw = function(self) draw.light(self.x, self.y - 22, 30) end },
    struck = { ticks = 32, frames = { 1, 0, 2, 0 }, frame_ticks = 2, enter = ring, draw = draw_peal, next = "dull" },
    dull = { ticks = 210, frames = { 3 }, shootable = false, next = "ready" },
  },
}

local function burst(self)
  world.sound("boom")
  world.shake(8, 3)
  world.emit("belfry_pulp", self.x, self.y - 8)
  for angle = 0, 300, 60 do
    local dx, dy = world.vector(angle, BLAST_REACH / 2)
    world.spawn("blast", self.x + dx, self.y + dy + 8)
  end
  for _, group in ipairs { "enemy", "belfry_target", "belfry_rubble" } do
    for _, other in within(self, BLAST_REACH, { group = group }) do
      if other ~= self and not other.defeated then other:damage(BLAST_DAMAGE, self) end
    end
  end
end

local function glow(self)
  draw.light(self.x, self.y - 8, self.action == "ready" and 26 or 2 * BLAST_REACH, "#ffc080")
end

particles "belfry_pulp" { count = 22, colour = { "#f5822e", "#ffc533", "#fff08a" }, speed = 5, life = 16 }

-- It bursts, which spares the hunters, and takes bats, rubble and the next pumpkin with it.
actor "belfry_pumpkin" {
  sheet = { image = "sprites/belfry_pumpkin.png", width = 24, height = 24, mirror = false },
  box = { width = 16, height = 14 },
  group = "belfry_target", health = 1, clip = "none", damaged = set_off,
  start = "ready",
  actions = {
    ready = { frames = { 0, 1 }, frame_ticks = 4, draw = glow },
    struck = { ticks = 6, frames = { 2 }, draw = glow, next = "seedling" },
    seedling = { ticks = 315, frames = { 3 }, shootable = false, enter = burst, next = "ready" },
  },
}

local function collapse(self)
  world.sound("smash")
  world.emit("puff", self.x, self.y - 8)
  self.solid = false
  self:kill()
end

-- It fills a gap of two tiles by one, until a pumpkin bursts beside it.
actor "belfry_rubble" {
  sheet = { image = "sprites/belfry_rubble.png", width = 36, height = 28, mirror = false },
  box = { width = 32, height = 16 },
  group = "belfry_rubble", health = 1, solid = true, clip = "none", motion = "hold", damaged = collapse,
}

local function unlock(self)
  self.solid = false
  world.sound("gate")
end

local function point_the_way(self)
  local view = world.view
  if not world.hero or world.hero.x > self.x then return end
  local x = math.min(self.x - view.x - 8, view.width - 26)
  local y = math.min(math.max(self.y - view.y - 40, 48), view.height - 24)
  draw.image("sprites/belfry_arrow.png", x + world.tick // 4 % 4, y)
end

-- A wall four tiles long, across the way east, until a `bat_hunt` that links to it is over.
actor "belfry_gate" {
  sheet = { image = "sprites/belfry_gate.png", width = 16, height = 68, mirror = false },
  box = { width = 16, height = 64 },
  solid = true, clip = "none", always_awake = true,
  start = "shut",
  actions = {
    shut = { frames = { 0 } },
    sink = { ticks = 12, frames = { 1, 2, 3 }, enter = unlock, next = "open" },
    open = { frames = { 4 } },
  },
}

hud "belfry_way" {
  levels = { "belfry" },
  draw = function()
    for _, gate in ipairs(world.find { kind = "belfry_gate" }) do
      if gate.action == "open" then point_the_way(gate) end
    end
  end,
}

-- A cloud over the moon, which leaves only what gives a light of its own.
actor "belfry_gloom" {
  box = "object", clip = "none", motion = "hold", alpha = 0,
  vars = { amount = 0.7 },
  draw = function(self) draw.darkness(self.amount, "#14102f") end,
}

-- A pool of light, to lay over a lantern or a window.
actor "belfry_light" {
  box = { width = 1, height = 1 }, clip = "none", motion = "hold", alpha = 0,
  vars = { radius = 56 },
  draw = function(self) draw.light(self.x, self.y, self.radius + (world.tick + self.x) // 5 % 2, "#ffe0b0") end,
}
