-- Snivel, a walrus with a cold. He harms nobody. Whoever stands under his nose sets him off: two gasps, and a sneeze
-- that throws every hero and tobogguin in front of him some fifteen tiles. Ink sets him off too.
--
-- Motion 1, "step": all comes on the last tick of the second gasp.
--
-- In Tiled: face him toward a gap of up to ten tiles, four tiles from its brink. Without `ticklish` he
-- takes no notice of heroes.

local NOSE, BLAST = 52, 72 -- how far in front of him a hero tickles, and is thrown
local LIFT, CARRY = 9.5, 6.5

local function is_before(self, other, reach)
  local ahead = (other.x - self.x) * self.dir
  return not other.defeated and ahead > -12 and ahead < reach and math.abs(other.y - self.y) < 40
end

local function sniff(self)
  for _, hero in ipairs(world.heroes) do
    if self.ticklish and is_before(self, hero, NOSE) and hero.y_state == "still" then self:set_action("gasp") end
  end
end

local function throw(self, other)
  local gust = is_before(self, other, BLAST) and other.gravity > 0 and world.spawn("snivel_gust", other.x, other.y)
  if not gust then return end
  gust.rider, gust.dir, other.vy = other, self.dir, -LIFT
end

local function sneeze(self)
  world.sound("gust")
  world.shake(8, 3)
  world.emit("snow_burst", self.x + self.dir * 24, self.y - 16, 70 * self.dir)
  for _, hero in ipairs(world.heroes) do throw(self, hero) end
  for _, bird in ipairs(world.find { kind = "tobogguin", near = self, radius = 2 * BLAST }) do throw(self, bird) end
end

local function tickle(self)
  if self.action == "mope" then self:set_action("gasp") end
  return 0
end

local function saying(text, scale)
  return function(self)
    draw.text(text, self.x, self.y - 50 - 10 * scale, { align = "centre", outline = true, scale = scale })
  end
end

actor "snivel" {
  sheet = { image = "sprites/snivel.png", width = 64, height = 48 },
  box = { width = 32, height = 28 },
  group = "enemy", gravity = true, health = 1, damaged = tickle, x_state = "still", motion = "step",
  vars = { ticklish = true },
  start = "mope",
  actions = {
    mope = { frames = { 0, 1 }, frame_ticks = 16, tick = sniff },
    gasp = {
      ticks = 14, frames = { 2 }, enter = stock.sound { name = "chirp" }, draw = saying("Ah...", 1), next = "heave",
    },
    heave = {
      ticks = 14, frames = { 3 }, enter = stock.sound { name = "chirp" }, draw = saying("AAH...", 1), think = sneeze,
      next = "blow",
    },
    blow = { ticks = 20, frames = { 4, 4, 5 }, draw = saying("CHOO!", 2), next = "mope" },
  },
}

-- Carries its rider along until she lands or catches hold of something.
local function carry(self)
  local rider = self.rider
  if not rider or rider.defeated or rider.gravity == 0 or math.abs(rider.x - self.x) > BLAST
    or self.action_age > 2 and rider.y_state == "still" then
    return self:kill()
  end
  rider:nudge(self.dir * CARRY)
  self.x, self.y = rider.x, rider.y
  world.emit("scuff", rider.x, rider.y - 10)
end

actor "snivel_gust" {
  visible = false, clip = "none", always_awake = true, x_state = "still",
  vars = { rider = ref() },
  ticks = 44, tick = carry, next = "remove",
}
