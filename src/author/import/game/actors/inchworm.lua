-- Inchworms are harmless, and follow Keen. Twelve together become the foot, which flies him over the map.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local OTHERS_NEEDED = 11
local FOOT_HEIGHT = 80
local PUFFS = { { -24, 0 }, { -8, 8 }, { 8, -8 }, { 24, 0 } } -- from the foot

routines.face_keen = creature.face_keen

local function become_foot(self)
  for _, worm in ipairs(world.find { kind = self.kind }) do
    worm:kill()
  end
  local foot = creature.spawn(self, boxes.inchworm, "foot", 0, -FOOT_HEIGHT)
  if not foot then return end
  foot:set_action("appear")
  for _, puff in ipairs(PUFFS) do
    world.spawn("smoke", foot.x + puff[1], foot.y + puff[2])
  end
  world.sound("teleport")
end

function routines.gather(self, other)
  if other.kind ~= self.kind then return end
  self.company = self.company + 1
  if self.company == OTHERS_NEEDED then become_foot(self) end
end

function routines.foot_touch(self, other)
  if other.group ~= "hero" then return end
  world.vars.on_foot = true
  world.sound("magic")
  world.win()
end

actor "smoke" {
  extends = "creature", sheet = sheets.smoke,
  vars = { company = 0 },
  clip = "none", offscreen = "remove", z = 3,
  start = "puff1",
  actions = galaxy.actions(routines, {
    -- Imported actions: smoke
  }),
}

actor "inchworm" {
  extends = "creature", sheet = sheets.inchworm,
  vars = { either_way = true, company = 0 },
  touches = { "hero", "enemy" }, z = 2,
  append = { tick = function(self) self.company = 0 end },
  start = "inch1",
  actions = galaxy.actions(routines, {
    -- Imported actions: inchworm
  }),
}

actor "foot" {
  extends = "creature", sheet = sheets.foot,
  vars = { company = 0 },
  clip = "none",
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: foot
  }),
}
