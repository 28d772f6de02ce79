-- The water sprite hovers, and shoots a bolt when Keen is level with it.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local BOB_SPEED, BOB_REACH = 1, 2 -- it turns when it is this far from home

local function is_level_with_keen(self)
  local keen = world.hero
  return keen and keen.y > self.y - self.height and self.y > keen.y - keen.height
end

function routines.float(self)
  if is_level_with_keen(self) then
    self.vy = 0
    creature.face_keen(self)
    return self:set_action("aim")
  end
  if math.abs(self.from_home) > BOB_REACH then self.way_y = -creature.sign(self.from_home) end
  self.vy = creature.steer(self.vy, self.way_y, BOB_SPEED)
  self.from_home = self.from_home + self.vy
end

function routines.aim(self)
  if is_level_with_keen(self) then self:set_action("fire1") end
end

function routines.fire(self)
  local bolt = creature.spawn(self, boxes.water_sprite, "water_bolt", 0, 8)
  if bolt then bolt.dir = self.dir end
  world.sound("water_bolt")
end

actor "water_sprite" {
  extends = "creature", sheet = sheets.water_sprite,
  vars = { from_home = 0, way_y = 1 },
  clip = "none",
  start = "float",
  actions = galaxy.actions(routines, {
    -- Imported actions: water_sprite
  }),
}

actor "water_bolt" {
  extends = "creature", sheet = sheets.water_bolt,
  vars = { from_home = 0, way_y = 1 },
  offscreen = "remove",
  start = "fly1",
  actions = galaxy.actions(routines, {
    -- Imported actions: water_bolt
  }),
}
