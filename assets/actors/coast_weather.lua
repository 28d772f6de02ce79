-- A storm: rain, lightning, and gusts that blow from the left and the right by turns.

local sea = require "lib/tidewater"

local CALM, WARNING, GUST = 70, 35, 50 -- ticks of each, in that order
local CYCLE = CALM + WARNING + GUST
local PUSH_IN_AIR, PUSH_ON_FOOT = 1.25, 0.5
local BLOWN = { stand = PUSH_ON_FOOT, walk = PUSH_ON_FOOT, jump = PUSH_IN_AIR, fall = PUSH_IN_AIR, pogo = PUSH_IN_AIR }
local FLASH_EVERY = 260
local RAIN = { alpha = 0.7 }

-- The wind's strength, from 0 to 1, and its direction. It pushes only at full strength.
local function wind()
  local phase = world.tick % CYCLE
  local strength = math.max(1 - (phase + 1) / 12, math.min((phase - CALM) / WARNING, 1), 0)
  return strength, (world.tick - 12) // CYCLE % 2 * 2 - 1
end

-- Drops have no state: each one's place comes from its number and the tick. Reading a field is a call into the engine,
-- so the loop reads none.
local function draw_rain(self, count, colour)
  local view, strength, way = world.view, wind()
  local slant, long, tick, line = way * strength * 12 - 1, 8 - strength * 4, world.tick, draw.line
  local view_x, view_y, view_width, view_height = view.x, view.y, view.width, view.height
  local left, right, top, bottom = self.x - self.width / 2, self.x + self.width / 2, self.y - self.height, self.y
  for drop = 1, count do
    local age = (tick + drop * 5) % 8
    local seed = (drop * 7919 + (tick + drop * 5) // 8 * 104729) % 65521
    local x = view_x + (seed * seed % 1009 + age * slant - view_x) % view_width
    local y = view_y + (seed * 31 % 997 + age * 9 - view_y) % view_height
    if x > left and x < right and y > top and y < bottom then line(x, y, x + slant, y + long, colour, RAIN) end
  end
end

local function draw_fork(x, top, bottom, width)
  for y = bottom, top, -14 do
    local next_x = x + math.floor(y * 7 + x * 3) % 19 - 9
    draw.line(x, y, next_x, y - 14, "#fff8ea", { width = width })
    x = next_x
  end
end

local function draw_storm(self)
  local view, since = world.view, world.tick % FLASH_EVERY - 60
  local glare = since >= 0 and math.max(0, 1 - since / 14) or 0
  if self.over then return draw.darkness(0.15) end
  draw.darkness(self.gloom * (1 - glare))
  if glare > 0.4 then draw_fork(view.x + 30 + world.tick // FLASH_EVERY * 137 % 320, view.y, view.y + 150, 1) end
  draw_rain(self, 70, "#8c93b0")
  for _, hero in ipairs(world.heroes) do draw.light(hero.x, hero.y - 16, 84, { softness = 0.8 }) end
end

-- A rectangle over the whole map, on a layer behind the walls. `gloom` is how dark it is between flashes.
actor "coast_storm" {
  box = "object", clip = "none", always_awake = true, alpha = 0,
  vars = { gloom = 0.35, over = false },
  tick = function(self)
    if not self.over and world.tick % FLASH_EVERY == 66 then world.sound("thunder") end
  end,
  draw = draw_storm,
}

local function blow(_, hero)
  local strength, way = wind()
  if world.tick % CYCLE == CALM then world.sound("gust") end
  local push = BLOWN[hero.action]
  if push and strength == 1 and not world.in_cutscene then
    hero:nudge(way * push * (world.difficulty == "easy" and 0.5 or 1), 0)
  end
end

-- A rectangle in which gusts push the hero about, unless she is holding on to something.
actor "coast_gale" {
  box = "object", clip = "none", alpha = 0, z = 20,
  touch = blow,
  draw = function(self) draw_rain(self, 20 + math.floor(wind() * 40), "#b2e4fa") end,
}

-- It shows the next gust before that arrives.
actor "coast_windsock" {
  sheet = { image = "sprites/coast_windsock.png", width = 52, height = 44 },
  clip = "none", z = -1,
  tick = function(self)
    local strength, way = wind()
    self.dir, self.frame = way, strength == 1 and 2 + world.tick // 2 % 2 or math.ceil(strength)
  end,
}

-- It turns the tile layer `layer` on or off as the level starts. Give it a `difficulty`, to change the route on that.
actor "coast_rigging" {
  box = { width = 1, height = 1 }, visible = false, clip = "none", always_awake = true,
  vars = { layer = "", on = true },
  enter = function(self) world.set_layer(self.layer, self.on) end,
}

actor "storm_lamp" {
  sheet = { image = "sprites/storm_lamp.png", width = 8, height = 10 },
  clip = "none", motion = "hold", z = -1,
  draw = function(self)
    draw.circle(self.x, self.y - 4, 11, "#ffc533", { alpha = 0.2 })
    draw.light(self.x, self.y - 4, 64, { colour = "#ffe0a0", softness = 0.7 })
  end,
}

local function draw_warning(self)
  draw.light(self.x, self.y - 8, 40)
  draw.rect(self.x - 8, self.y - 200, 16, 200, "#fff08a", { alpha = self.action_age / 160 })
  draw.rect(self.x - 10, self.y - 2, 20, 4, self.action_age % 6 < 3 and "#fff08a" or "#de3a45")
end

local function strike(self)
  world.sound("thunder")
  world.shake(6)
  sea.splash(self.x, self.y)
end

-- The floor fizzes for a second, and then lightning strikes there.
actor "coast_thunderbolt" {
  box = { width = 14, height = 200 }, clip = "none", alpha = 0, z = 15,
  start = "fizz",
  actions = {
    fizz = { ticks = 35, next = "strike", enter = stock.sound { name = "spark" }, draw = draw_warning },
    strike = {
      ticks = 7, next = "remove", enter = strike, touch = stock.hurt,
      draw = function(self)
        draw.light(self.x, self.y - 60, 130)
        draw_fork(self.x, self.y - 200, self.y, 4)
      end,
    },
  },
}
