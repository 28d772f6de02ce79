-- The arachnut runs at Keen. A shot only puts it out for a while.
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local function stun(self)
  self:set_action("stunned")
end

routines.face_keen = creature.face_keen
routines.touch = creature.target(stun, creature.kill)
routines.harmless_touch = creature.target(stun)

actor "arachnut" {
  extends = "creature", sheet = sheets.arachnut,
  vars = { either_way = true },
  gravity = true,
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: arachnut
  }),
}
