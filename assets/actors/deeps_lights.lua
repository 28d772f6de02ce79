-- Lights for a level that has `darkness`. lib/deeps_light.lua tells creatures where they fall.

local light = require "lib/deeps_light"

local WARM = "#ffe8c0"
local GLINTS = {
  stamp = 11, cherry = 11, biscuit = 11, letter = 13, jam = 14, cake = 16, parcel = 16, teddy = 16, ink = 14,
  inkwell = 14, key_red = 30, key_yellow = 30, key_green = 30, key_blue = 30, sign = 20, checkpoint = 32,
  hint = 20, holder_red = 28, holder_yellow = 28, holder_green = 28, holder_blue = 28,
  door_red = 40, door_yellow = 40, door_green = 40, door_blue = 40,
  glowmoth = 44, twangle = 28, lift = 32, falling_platform = 26, clod = 18, ink_bolt = 30,
}

local function flicker(self)
  return 2 * math.sin(world.tick / 3 + self.id)
end

-- Whatever she would want to take or to avoid shows a little, wherever the beam is.
local function glint(hero)
  for _, thing in ipairs(world.find { near = hero, radius = 260 }) do
    local radius = thing.visible and (GLINTS[thing.kind] or thing.group == "enemy" and 24)
    if radius then draw.light(thing.x, thing.y - thing.height / 2, radius, { alpha = 0.8 }) end
  end
end

local function shine(self)
  for _, hero in ipairs(world.heroes) do
    local x, y, dir = hero.x, hero.y - 18, hero.dir
    draw.light(x, y, 44 + flicker(self), WARM)
    for step = 1, 3 do draw.light(x + dir * light.BEAM * step / 4, y, 30 + 17 * step + flicker(self), WARM) end
    if hero.y_state ~= "still" then draw.light(x + dir * 32, y + 72, 64, { colour = WARM, alpha = 0.6 }) end
    if not hero.defeated then draw.sprite("deeps_lamp", x + dir * 12, y + 13, { frame = world.tick // 6 % 2 }) end
  end
  if world.hero then glint(world.hero) end
end

local function beckon(self)
  draw.light(self.x, self.y - 8, 64 + flicker(self), WARM)
  for _, hero in ipairs(world.heroes) do draw.light(hero.x, hero.y - 16, 36) end
end

local function keep_up(self)
  if world.hero then self:teleport(world.hero.x, world.hero.y) end
end

local function dawn(self)
  shine(self)
  draw.darkness(math.max(0.8 - self.action_age / 40, 0))
end

-- Once one hero has picked it up, all have one. It shines the way that she faces. Used, it lights the whole level.
-- Its box is tall, so that she cannot jump past it.
actor "deeps_lamp" {
  sheet = { image = "sprites/deeps_lamp.png", width = 16, height = 16 },
  box = { width = 16, height = 96 }, clip = "none", always_awake = true, z = 11,
  used = function(self, user)
    if not user or user.group ~= "hero" then self:set_action("outshone") end
  end,
  start = "waiting",
  actions = {
    waiting = {
      frames = { 0, 1 }, frame_ticks = 6, draw = beckon,
      touch = { stock.sound { name = "kindle" }, stock.go { to = "carried" } },
    },
    carried = { frames = { 2 }, tick = keep_up, draw = shine },
    outshone = { frames = { 2 }, tick = keep_up, draw = dawn },
  },
}

particles "hot_sparks" { count = 12, colour = { "#fff08a", "#ffc533", "#f5822e" }, speed = 3, spread = 90, life = 24 }

-- The hero lights it by passing. A huffer blows it out. In Tiled: `on` has it burning from the start.
actor "firebowl" {
  sheet = { image = "sprites/firebowl.png", width = 24, height = 28, mirror = false },
  box = { width = 24, height = 64 }, clip = "none", z = -1,
  vars = { on = false },
  touch = function(self)
    if self.on then return end
    self.on = true
    world.sound("kindle")
    world.emit("hot_sparks", self.x, self.y - 16)
  end,
  ticks = 4, think = function(self) self.frame = self.on and 1 + world.tick // 4 % 3 or 0 end,
  draw = function(self)
    draw.light(self.x, self.y - 20, self.on and light.FIREBOWL + 32 + flicker(self) or 20, "#ffd090")
  end,
}

-- A flower that is a platform while the `firebowl` that it links to burns, and for a short while after. It is two
-- kinds that turn into each other, because only one of them is a carrier.
local WILT_TICKS, BEAT = 60, 4 -- it feels for the fire once a beat

local function is_warm(self)
  return self.firebowl and self.firebowl.on
end

actor "lamplily" {
  sheet = { image = "sprites/lamplily.png", width = 48, height = 48, y = 28, mirror = false },
  box = { width = 44, height = 8 }, clip = "none",
  vars = { firebowl = ref(), warmth = 0 },
  frames = { 2 }, ticks = BEAT,
  think = function(self)
    self.warmth = is_warm(self) and self.warmth + 4 * BEAT or 0
    self.frame = self.warmth > WILT_TICKS / 2 and 1 or 2
    if self.warmth >= WILT_TICKS then self:become("open_lamplily") end
  end,
  draw = function(self) draw.light(self.x, self.y - 6, 16 + self.warmth / 2, "#ffd8f0") end,
}

actor "open_lamplily" {
  extends = "lamplily", carrier = true, frames = { 0 },
  think = function(self)
    self.warmth = is_warm(self) and WILT_TICKS or self.warmth - BEAT
    self.frame = (WILT_TICKS - self.warmth) // BEAT % 2
    if self.warmth <= 0 then self:become("lamplily") end
  end,
}

-- A patch of light with nothing to see in it, for crystals and lava. In Tiled: `radius` and `colour`.
actor "cave_glow" {
  sheet = { image = "sprites/deeps_lamp.png", width = 16, height = 16 }, frames = { 2 },
  clip = "none", motion = "hold",
  vars = { radius = 56, colour = "#a0ffe8" },
  draw = function(self)
    draw.light(self.x, self.y - 8, self.radius + flicker(self), { colour = self.colour, alpha = 0.8 })
  end,
}
