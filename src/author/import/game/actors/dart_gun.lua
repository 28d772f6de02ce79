-- The dart gun is unseen: the level's tiles are its picture. It fires along its `heading`.
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

-- Where a dart starts, from the bottom centre of the gun's cell.
local MUZZLES = {
  up = { x = 4, y = -3, action = "up1", dir = 1 },
  right = { x = 8, y = -6, action = "level1", dir = 1 },
  down = { x = 4, y = 0, action = "down1", dir = 1 },
  left = { x = -3, y = -4, action = "level1", dir = -1 },
}

function routines.fire(self)
  local muzzle = MUZZLES[self.heading]
  if not muzzle then error(('heading is "%s". Make it "up", "right", "down" or "left".'):format(self.heading)) end
  local dart = world.spawn("dart", self.x + muzzle.x, self.y + muzzle.y)
  if not dart then return end
  dart.dir = muzzle.dir
  dart:set_action(muzzle.action)
  world.sound("dart")
end

actor "dart_gun" {
  extends = "creature",
  box = "object", visible = false, clip = "none",
  start = "wait",
  actions = galaxy.actions(routines, {
    -- Imported actions: dart_gun
  }),
}

actor "dart" {
  extends = "creature", sheet = sheets.dart,
  offscreen = "remove",
  start = "level1",
  actions = galaxy.actions(routines, {
    -- Imported actions: dart
  }),
}
