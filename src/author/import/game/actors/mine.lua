-- The mine goes to and fro between blockers, as a platform does.
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

function routines.touch(self, keen)
  creature.kill(self, keen)
  self:set_action("blast1")
  world.sound("mine")
end

actor "mine" {
  extends = "creature", sheet = sheets.mine,
  always_awake = true, clip = "none",
  start = "move",
  actions = galaxy.actions(routines, {
    -- Imported actions: mine
  }),
}
