-- The wormouth creeps along nearly hidden. It can be shot only while it peeks or bites.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"

local routines = {}

local PEEK_CHANCE, PEEKS_BEYOND = 6, 48 -- the chance is in 256
local BITE_HEIGHT = 16
local BITES_FROM, BITES_RIGHT_TO, BITES_LEFT_TO = 8, 24, 32

function routines.walk(self)
  local dx = creature.to_keen(self, boxes.wormouth)
  local ahead = dx * self.dir
  if math.abs(dx) > PEEKS_BEYOND then
    if creature.chance(PEEK_CHANCE) then self:set_action("peek1") end
  elseif math.abs(creature.to_keens_feet(self)) <= BITE_HEIGHT and ahead >= BITES_FROM
    and ahead <= (self.dir > 0 and BITES_RIGHT_TO or BITES_LEFT_TO) then
    self:set_action("bite1")
    world.sound("wormouth_bite")
  end
end

local function look(way)
  return function(self)
    if creature.sign((creature.to_keen(self, boxes.wormouth))) ~= way then return end
    self.dir = way
    self:set_action("walk")
  end
end

routines.look_left = look(-1)
routines.look_right = look(1)
routines.face_keen = creature.face_keen

local function stun(self)
  creature.stun(self, "stunned")
end

routines.peek_touch = creature.target(stun)
routines.bite_touch = creature.lunge(boxes.wormouth, stun)

actor "wormouth" {
  extends = "creature", sheet = sheets.wormouth,
  vars = { either_way = true },
  gravity = true,
  start = "walk",
  actions = galaxy.actions(routines, {
    -- Imported actions: wormouth
  }),
}

-- Its stunned picture lies to one side of the hole, and a box as wide would push it away from walls.
patch "wormouth" { actions = { stunned = { box = { width = 7 } } } }
