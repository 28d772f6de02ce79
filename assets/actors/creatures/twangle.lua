-- Twangle, the springcap's wild cousin, who so likes being jumped on that it runs to get under a hero in the air. So
-- she can lead it along, bounce by bounce, even through spikes. It throws back up whatever falls on it, gumdrops too,
-- and a hero on her pogo stick highest of all. It does no harm, and she can walk past it.
--
-- Motion 2, "hold": its `tick` does the running.
--
-- In Tiled: `power` is the speed that it gives. That squared is the height of the throw, in px. `range` is how many px
-- it will run from its place, on level floor. With nobody to catch, it goes back.

local POGO_BONUS = 2
local RUN, STROLL = 3.5, 2
local NOTICES = 72 -- how far to either side a hero may be
local HOLDS = { solid = true, platform = true }

local function throw(self, other)
  if other.y_state ~= "falling" or other.defeated then return end
  other.vy = -self.power - (other.action == "pogo" and POGO_BONUS or 0)
  world.sound("boing")
  world.emit("twangle_spores", self.x, self.y - self.height)
  self:set_action("spring")
end

-- The nearest hero who is in the air above it.
local function to_catch(self)
  local nearest, least = nil, NOTICES
  for _, hero in ipairs(world.heroes) do
    local across = math.abs(hero.x - self.x)
    local is_aloft = hero.y < self.y and hero.y_state ~= "still" and not hero.defeated
    if is_aloft and across < least and (not self.partner or self.partner == hero.player) then
      nearest, least = hero, across
    end
  end
  return nearest
end

local function run(self)
  self.home = self.home or self.x
  local hero = to_catch(self)
  local goal = hero and math.max(self.home - self.range, math.min(self.home + self.range, hero.x)) or self.home
  local speed = hero and RUN or STROLL
  local step = math.max(-speed, math.min(speed, goal - self.x))
  if step == 0 then return end
  local toe = self.x + step + (step < 0 and -10 or 10)
  if not HOLDS[world.tile_at(toe, self.y + 1)] or world.solid_at(toe, self.y - 8) then return end
  self:nudge(step, 0)
  if self.action == "wait" then self.frame = world.tick // 3 % 2 * 4 end
  if world.tick % 6 == 0 then world.emit("scuff", self.x, self.y) end
end

particles "twangle_spores" {
  count = 10, colour = { "#fff08a", "#ffb0d0" }, speed = 3, spread = 140, gravity = 0.05, life = 30,
}

actor "twangle" {
  sheet = { image = "sprites/twangle.png", width = 32, height = 40 },
  box = { width = 28, height = 18 }, clip = "none", z = -1,
  vars = { power = 11, range = 0, home = false, partner = false },
  touches = { "hero", "enemy" }, touch = throw, tick = run,
  start = "wait",
  actions = {
    wait = { motion = "hold", frames = { 0, 0, 0, 1 }, frame_ticks = 10 },
    spring = { ticks = 14, frames = { 2, 3, 3, 4, 2, 4, 0 }, next = "wait" },
  },
}

-- One twangle cannot be under two heroes, so the first player's calls a cousin for each of the others.
local function call_cousins(self)
  if self.partner ~= 1 then return end
  for _, hero in ipairs(world.heroes) do
    while self.cousins < hero.player - 1 do
      self.cousins = self.cousins + 1
      local cousin = world.spawn(self.kind, self.home or self.x, self.y)
      if cousin then cousin.partner, cousin.power, cousin.range = self.cousins + 1, self.power, self.range end
    end
  end
end

-- Tall enough to catch her before a bed of spikes does, and awake so that it is back in its place when she is.
actor "bramble_twangle" {
  extends = "twangle",
  box = { width = 28, height = 26 }, always_awake = true,
  vars = { power = 9, range = 400, partner = 1, cousins = 0 },
  tick = { call_cousins, run },
  actions = { wait = { frames = { 4, 4, 0, 4 } } },
}
