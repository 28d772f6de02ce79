-- Who and what lives in Bramblewick, and how the place changes as the post gets through.

local prompt = require "lib/prompt"

-- Turns `layer` on once the level `after` is won. What is in that layer then joins the scene.
actor "village_news" {
  box = { width = 1, height = 1 }, visible = false, clip = "none", motion = "hold", always_awake = true,
  vars = { after = "", layer = "" },
  enter = function(self)
    world.set_layer(self.layer, world.finished(self.after))
    self:kill()
  end,
}

-- ---- Villagers ----

local WAIT, BLINK, WAVE, REJOICE, CONTENT = 0, 1, 2, 5, 7 -- frames of a recipient's sheet

local function has_post(self)
  return self.after == "" or world.finished(self.after)
end

local function draw_villager(self)
  local hero, beat = world.hero, world.tick + self.x // 1
  local is_near = hero and math.abs(hero.x - self.x) < 72 and math.abs(hero.y - self.y) < 40
  local frame = has_post(self) and CONTENT or beat % 70 < 5 and BLINK or WAIT
  if is_near or self.cheers then frame = (has_post(self) and REJOICE or WAVE) + beat // 6 % 2 end
  local picture = { part = { x = 48 * frame, width = 48, height = 56 }, flip = hero ~= nil and hero.x < self.x }
  draw.image("sprites/" .. self.who .. ".png", self.x - 24, self.y - 56, picture)
  prompt.up(self)
end

-- Up talks to it. `who` names its pictures, as a recipient's name does. It says `waiting` until the level `after` is
-- won, and then `text`.
actor "village_neighbour" {
  box = { width = 24, height = 32 }, alpha = 0, clip = "none", motion = "hold", z = -1,
  vars = { who = "baker_crust", after = "", waiting = "", text = "", cheers = false },
  draw = draw_villager,
  used = function(self)
    world.sound("talk")
    self:say(has_post(self) and self.text or self.waiting, nil, "sprites/" .. self.who .. "_portrait.png")
  end,
}

-- ---- Hens ----

local function take_fright(self, hero)
  self.vx, self.vy = (self.x < self.home and 1 or -1) * 1.5, -3.5
  self.dir = self.vx < 0 and -1 or 1
  world.sound("chirp")
  world.emit("feathers", self.x, hero.y - 8)
  self:set_action("flap")
end

particles "feathers" { count = 6, speed = 2, gravity = 0.05, life = 30, colour = "#fff8ea" }

-- Harmless, and easily upset. It flaps back toward where it was placed, so it never strays far.
actor "village_hen" {
  sheet = { image = "sprites/village_hen.png", width = 20, height = 20 },
  box = { width = 12, height = 12 },
  gravity = 0.2, x_state = "still",
  vars = { home = false },
  start = "peck",
  actions = {
    peck = {
      frames = { 0, 0, 0, 1, 0, 1, 1, 0 }, frame_ticks = 5, touch = take_fright,
      enter = function(self) self.home, self.vx = self.home or self.x, 0 end,
    },
    flap = { frames = { 2, 3 }, frame_ticks = 2, react = stock.go { to = "peck" } },
  },
}

-- ---- Springcaps ----

local function throw(self, hero)
  if hero.defeated or hero.y_state ~= "falling" or hero.gravity == 0 then return end
  hero.vy = -self.speed
  world.sound("bounce")
  world.emit("sparkle", self.x, self.y - 16)
  self:set_action("twang")
end

-- A toadstool on a spring. Whoever comes down on it is thrown up at `speed`, which by default is eight tiles.
actor "springcap" {
  sheet = { image = "sprites/springcap.png", width = 32, height = 32, mirror = false },
  box = { width = 22, height = 14 }, clip = "none",
  vars = { speed = 11.5 },
  touch = throw,
  start = "rest",
  actions = { rest = { frames = { 0 } }, twang = { ticks = 10, frames = { 1, 2, 2, 1, 2 }, next = "rest" } },
}

-- A cloud that bears her weight.
actor "cloudlet" {
  sheet = { image = "sprites/cloudlet.png", mirror = false },
  box = { width = 52, height = 16 }, carrier = true, clip = "none", motion = "hold", z = -1,
}
