-- Water with a tide, the hero who swims in it, what floats on it, and its plug and tap.

local creature = require "lib/creature"
local sea = require "lib/tidewater"

particles "air_bubbles" { count = 3, colour = "#b2e4fa", speed = 0.8, spread = 120, gravity = -0.04, life = 36 }

-- The water -----------------------------------------------------------------------------------------------------------

local DRAIN_SPEED, FILL_SPEED = 3, 1.5
local CREST = { alpha = 0.8 }

local function tide(self)
  return self.range * (1 - math.cos(2 * math.pi * world.tick / math.max(self.period, 1))) / 2
end

local function flow(self)
  self.lost = math.max(0, math.min(self.height, self.lost + (self.drained and DRAIN_SPEED or -FILL_SPEED)))
  self.ebb = math.floor(math.min(self.height, tide(self) + self.lost))
end

local function draw_water(self)
  local view, top = world.view, self.y - self.height + self.ebb
  local left = math.max(self.x - self.width / 2, view.x // 4 * 4 - 8)
  local right = math.min(self.x + self.width / 2, view.x + view.width + 8)
  if self.ebb >= self.height or right <= left then return end
  draw.rect(left, top + 2, right - left, self.y - top, "#3570d4", { alpha = 0.26 })
  if top < view.y - 16 or top > view.y + view.height + 16 then return end
  draw.rect(left, top + 2, right - left, 9, "#62adf0", { alpha = 0.3 })
  local tick, solid_at, rect = world.tick, world.solid_at, draw.rect
  for x = left, right - 4, 4 do
    if not solid_at(x + 2, top) then
      local y = top + math.floor(1.6 * math.sin(x / 11 + tick / 6) + math.sin(x / 29 - tick / 9))
      rect(x, y, 4, top + 5 - y, "#62adf0", CREST)
      rect(x, y - 1, 4, 2, "#fff8ea")
    end
  end
end

-- A rectangle whose top is high tide, on a layer in front of the actors. The tide falls by `range` px and comes back
-- every `period` ticks. `ebb` is how far below the top the surface now is.
actor "tidewater" {
  box = "object", clip = "none", always_awake = true, alpha = 0,
  vars = { range = 0, period = 350, drained = false, lost = 0, ebb = 0 },
  tick = flow, draw = draw_water,
}

-- The swimmer ---------------------------------------------------------------------------------------------------------

local AFLOAT = 18 -- the depth of her feet when she treads water
local PUSH, DRAG, STROKE, LEAP, DIVE = 0.34, 0.87, 4.5, 8, 3
local SHALLOWS = 56 -- from less deep than this, she bobs up by herself
local CRAWL, TREAD = 55, 59 -- first frames in her sheet, which a mod's may lack
local SINKS = { stand = true, walk = true, look_up = true, look_down = true, jump = true, fall = true, pogo = true }

local function take_the_plunge(self)
  if not SINKS[self.action] or self.defeated or self.vy < 0 and self.action == "jump" then return end
  local depth = sea.depth(self)
  if depth <= AFLOAT + 2 then return end
  if self.vy > 2 and depth < 40 then sea.splash(self.x, self.y - depth) end
  self.vy = math.min(self.vy, DIVE)
  self:set_action("swim")
end

local function climb_out(self)
  local tile = world.tile(self.x, self.y - 24)
  if not (tile and tile.properties.ladder) then return end
  self:nudge(tile.x - self.x, 0)
  self.vx, self.vy = 0, 0
  self:set_action("ladder_rest")
end

local function shoot(self)
  if world.vars.ammo < 1 then return world.sound("empty") end
  if self:fire(90 * self.dir) then world.vars.ammo = world.vars.ammo - 1 end
end

local function swim(self)
  local held, depth = world.held, sea.depth(self)
  if depth < AFLOAT - 8 then return self:set_action("fall") end
  local across = (held.right and 1 or 0) - (held.left and 1 or 0)
  local down = (held.down and 1 or 0) - (held.up and 1 or 0)
  if down == 0 and depth < SHALLOWS then down = -0.5 end
  local at_surface = depth < AFLOAT + 10
  if across ~= 0 then self.dir = across end
  self.vx = across == 0 and math.abs(self.vx) < 0.1 and 0 or (self.vx + across * PUSH) * DRAG
  self.vy = down == 0 and math.abs(self.vy) < 0.1 and 0 or (self.vy + down * PUSH) * DRAG
  if at_surface and down < 1 and self.vy < 2 then self.vy = sea.clamp((AFLOAT - depth) / 2, 3) end
  if self.frame_count > TREAD + 1 then
    self.frame = across ~= 0 and CRAWL + world.tick // 4 % 4 or TREAD + world.tick // 8 % 2
  end
  if not at_surface and self.action_age % 30 == 1 then world.emit("air_bubbles", self.x + self.dir * 8, self.y - 22) end

  if world.pressed.fire then shoot(self) end
  if at_surface and (world.pressed.jump or held.jump and self.action_age > 8) then
    self.vy, self.hero_boost = -LEAP, 0
    sea.splash(self.x, self.y - depth)
    self:set_action("jump")
  elseif world.pressed.jump then
    self.vy = -STROKE
    world.sound("stroke")
  elseif at_surface and held.up then
    climb_out(self)
  end
end

-- The hero of a level that has water: level "pond" { hero = "paddler" }. She never runs out of breath.
actor "paddler" {
  extends = "hero",
  vars = { sea = ref() },
  append = { think = take_the_plunge },
  actions = {
    swim = {
      think = swim, frames = { 11 }, gravity = false, clip = "no_platforms", react = false, camera = "centre",
    },
  },
}

local function pass_by(self, hero)
  if hero.defeated or hero.action ~= "swim" and hero.y_state ~= "still" then return end
  world.checkpoint()
  world.sound("checkpoint")
  world.emit("sparkle", hero.x, hero.y - 16)
  self:set_action("rising")
end

-- A checkpoint for the sea bed, which she need only swim over. Keep creatures away from the water above it.
actor "tidewater_checkpoint" {
  extends = "checkpoint",
  box = { width = 24, height = 144 }, clip = "none",
  actions = { waiting = { touch = pass_by } },
}

-- What floats ---------------------------------------------------------------------------------------------------------

local DRAUGHT, DUCK_SPEED = 7, 1.75

local function float(self)
  self:nudge(0, sea.clamp(DRAUGHT - sea.depth(self), 4))
end

-- It rides the tide, and sits on the bottom when there is none. Leave headroom over it for whoever it carries.
actor "harbour_dinghy" {
  sheet = { image = "sprites/harbour_dinghy.png", width = 60, height = 24 },
  box = { width = 52, height = 17 },
  carrier = true, clip = "no_platforms", always_awake = true,
  vars = { sea = ref() },
  enter = function(self) self.frame = math.floor(self.x) // 16 % 2 end,
  tick = float,
}

local function paddle(self)
  local hero = world.hero
  local ridden = hero ~= nil and hero.ground == self
  if ridden and not self.ridden then
    world.sound("quack")
    self:set_action("quack")
  end
  self.ridden = ridden
  if ridden and sea.depth(self) > 0 then
    self.dir = hero.dir
    if self.dir > 0 or self.x > self.home - self.astern then self:nudge(self.dir * DUCK_SPEED, 0) end
  end
end

-- Afloat, it swims the way that its rider faces, but no more than `astern` px to the left of where it is placed.
actor "bath_duck" {
  sheet = { image = "sprites/bath_duck.png", width = 80, height = 48 },
  box = { width = 60, height = 22 },
  carrier = true, clip = "no_platforms", always_awake = true, x_state = "still",
  vars = { astern = 64, home = false, sea = ref(), ridden = false },
  enter = creature.settle,
  tick = { float, paddle },
  start = "bob",
  actions = { bob = { frames = { 0 } }, quack = { frames = { 1 }, ticks = 10, next = "bob" } },
}

-- The plumbing --------------------------------------------------------------------------------------------------------

local function wait_for_a_tug(self)
  local hero = world.hero
  if hero and not hero.defeated and math.abs(hero.x - self.x) < 20 and math.abs(hero.y - self.y + 32) < 26 then
    world.cutscene("plug_pulled")
  end
end

local function unplug(self)
  if sea.depth(self) > 0 then self.sea.drained = true end
  self.solid = false
  self:set_action("loose")
  world.sound("plug")
  world.shake(60, 2)
end

cutscene "plug_pulled" {
  { call = unplug }, { wait = 16 }, { pan = "harbour_dinghy", ticks = 24 }, { wait = 70 },
  { pan = "hero", ticks = 24 }, { say = "I expect it was like that when I got here.", who = "hero" },
}

-- It stops a hole four tiles wide, with its foot a tile below the floor. A touch of its ring drains the water.
actor "sea_plug" {
  sheet = { image = "sprites/sea_plug.png", width = 68, height = 60 },
  box = { width = 64, height = 16 },
  solid = true, clip = "none",
  vars = { sea = ref() },
  start = "tight",
  actions = {
    tight = { frames = { 0, 0, 0, 1 }, frame_ticks = 5, tick = wait_for_a_tug },
    loose = {
      ticks = 14, move = { x = -70, y = -50 }, next = "remove",
      tick = function(self) world.emit("air_bubbles", self.x, self.y) end,
    },
  },
}

local function turn_on(self)
  local depth, water = sea.depth(self), self.sea
  if water then -- The water starts at the tap's foot, so that it shows at once.
    water.drained, water.lost = false, math.min(water.lost, water.ebb + depth - tide(water))
  end
  world.sound("gush")
  world.shake(30, 2)
  self:set_action("running")
end

local function draw_gush(self)
  for strand = 0, 3 do
    local colour = (strand + world.tick // 2) % 3 == 0 and "#fff8ea" or "#62adf0"
    draw.rect(self.x + 14 + strand * 4, self.y - 19, 4, 21, colour)
  end
end

-- Up turns it on, and the water comes back.
actor "sea_tap" {
  sheet = { image = "sprites/sea_tap.png", width = 68, height = 72, mirror = false },
  box = { width = 56, height = 64 },
  gesture = "press", z = -1,
  vars = { sea = ref() },
  start = "off",
  actions = {
    off = { frames = { 0 }, used = turn_on, draw = require("lib/prompt").up },
    running = {
      frames = { 0, 1, 2, 1 }, frame_ticks = 2, draw = draw_gush,
      tick = function(self) if self.action_age % 6 == 0 then world.emit("splash", self.x + 22, self.y) end end,
    },
  },
}
