-- Trow, a troll who plays grandmother's footsteps. In the dark he creeps after the hero. In the light of her lamp, or
-- of a firebowl, he is a harmless statue with a flat head to stand on. He wades through spikes, and shrugs off ink.
--
-- Motion 3, "step_think": he creeps in jerks, but feels for the light on every tick. Standing still he is motion 1,
-- "step", and feels for it less often.
--
-- In Tiled: `range` is how far he can be lured from where he was placed; 0 for no limit. Left alone, he goes back.

local creature = require "lib/creature"
local light = require "lib/deeps_light"

local SIGHT = light.BEAM - 2 -- so he never comes at her from in front
local SIGHT_DOWN, FERRY_RANGE = 64, 32

local function can_step(self)
  local has_strayed = self.range > 0 and (self.x - self.home) * self.dir >= self.range
  return not has_strayed and world.solid_at(self.x + self.dir * 14, self.y + 15)
end

-- Among spikes he is a ferry, and one turned back calls him, whichever way her partners face.
local function is_called(self)
  if self.range < FERRY_RANGE or #world.heroes == 1 then return false end
  if world.tile_at(self.x, self.y - 1) ~= "hazard" then return false end
  for _, hero in ipairs(world.heroes) do
    local is_near = math.abs(hero.x - self.x) <= SIGHT and math.abs(hero.y - self.y) <= SIGHT_DOWN
    if is_near and not hero.defeated and not light.in_beam(self, hero) then return true end
  end
  return false
end

local function is_boarding(self, hero)
  return light.in_beam(self, hero) and (hero.y_state ~= "still" or hero.ground == self)
end

local function is_held(self)
  return light.falls_on(self, is_called(self) and is_boarding or nil)
end

local function prowl(self)
  if is_held(self) then
    self.x_state = "still"
    return self:set_action("stone")
  end
  local dx = creature.sees_hero(self, SIGHT, SIGHT_DOWN) or self.home - self.x
  creature.head(self, dx)
  local wish = math.abs(dx) > 6 and can_step(self) and "creep" or "lurk"
  if wish == "lurk" then self.x_state = "still" end
  if wish ~= self.action then self:set_action(wish) end
end

local function grab(self, hero)
  if not light.falls_on(self) then hero:damage(1, self) end
end

local function eyes(self)
  draw.light(self.x + self.dir * 3, self.y - 26, 14, "#ff8080")
end

actor "trow" {
  sheet = { image = "sprites/trow.png", width = 48, height = 36 },
  box = { width = 28, height = 30 },
  group = "enemy", gravity = true, carrier = true, health = 1,
  vars = { range = 0, home = false, lamp = ref() },
  damaged = function()
    world.sound("bump")
    return 0
  end,
  motion = "step",
  start = "lurk",
  actions = {
    lurk = { ticks = 3, frames = { 0 }, enter = creature.settle, think = prowl, touch = grab, draw = eyes },
    creep = {
      motion = "step_think", ticks = 3, move = { x = 6 }, frames = { 1, 2, 3, 2 }, frame_ticks = 3,
      think = prowl, touch = grab, draw = eyes,
    },
    stone = {
      ticks = 6, frames = { 4 },
      think = function(self) if not is_held(self) then self:set_action("stir") end end,
    },
    stir = {
      motion = "step_think", ticks = 18, frames = { 5, 6 }, frame_ticks = 2, next = "lurk", draw = eyes,
      think = function(self)
        if is_held(self) then return self:set_action("stone") end
        if self.action_age == 6 and creature.in_view(self) then world.sound("crumble") end
      end,
    },
  },
}
