-- Where light falls, as creatures feel it:  local light = require "lib/deeps_light"
-- actors/deeps_lights.lua draws the same shapes.

local light = { BEAM = 170, FIREBOWL = 72 } -- how far each reaches, in px

local BEAM_SPREAD, UNDERFOOT = 88, 30

function light.in_beam(self, hero)
  local ahead, below = (self.x - hero.x) * hero.dir, self.y - hero.y
  if hero.defeated or ahead > light.BEAM or math.abs(below) > BEAM_SPREAD + self.height then return false end
  return ahead > 0 or ahead > -UNDERFOOT and below > self.height / 2
end

local function in_lamplight(self, in_beam)
  self.lamp = self.lamp or world.find { kind = "deeps_lamp" }[1]
  local state = self.lamp and self.lamp.action
  if state ~= "carried" then return state == "outshone" end
  for _, hero in ipairs(world.heroes) do
    if in_beam(self, hero) then return true end
  end
  return false
end

-- Whether it is near a burning firebowl, or ahead of or under a hero who has a lamp. Its kind needs `lamp = ref()`.
-- `in_beam`, if given, takes the place of light.in_beam.
function light.falls_on(self, in_beam)
  if in_lamplight(self, in_beam or light.in_beam) then return true end
  for _, firebowl in ipairs(world.find { kind = "firebowl", near = self, radius = light.FIREBOWL }) do
    if firebowl.on then return true end
  end
  return false
end

return light
