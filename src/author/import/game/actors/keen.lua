-- Keen on land. His routines are in lib/keen/, with their speeds at the top of each file.
local controls = require "lib/keen/controls"
local galaxy = require "lib/galaxy"
local life = require "lib/keen/life"
local moves = require "lib/keen/moves"
local sheets = require "lib/imported/sheets"

local routines = {}
for _, part in ipairs {
  life, (require "lib/keen/ground"), (require "lib/keen/air"), (require "lib/keen/pole"), (require "lib/keen/ledge"),
} do
  for name, routine in pairs(part.routines) do
    routines[name] = routine
  end
end

-- What he touches acts on him by its own hooks, and his `think` finds out when the floor has gone.
routines.held_touch = {}
routines.stand_react = {}
routines.run_react = {}

-- On a pole or a ledge. His pictures there are off centre, so a narrow box keeps him clear of the wall's tiles.
routines.held_react = {
  keys = function(action)
    if action.think == "drop" then return {} end
    return { gravity = false, clip = "none", camera = "settle", box = { width = 8, height = 28 } }
  end,
}
routines.slide_react = routines.held_react

routines.shoot = {
  keys = function(action, name)
    local angle = name:find("_up") and 0 or name:find("_down") and 180
    return {
      think = function(self)
        if self.action_tick < (action.ticks or 1) then return end
        if world.vars.ammo <= 0 then return world.sound("click") end
        self.aim = angle or self.dir * 90
        if self:fire() then world.vars.ammo = world.vars.ammo - 1 end
      end,
    }
  end,
}

local function check_floor(self)
  local floor = moves.stands(self) and not self.ground and world.tile(self.x, self.y)
  if floor and floor.properties.deadly_floor then self:damage(1) end
end

local actions = {
    -- Imported actions: keen
}

-- One box serves while he moves. If it grew under a low ceiling, he would be pushed aside or crushed.
routines.touch = { box = actions.stand.box }

actor "hero" {
  sheet = sheets.keen,
  group = "hero", z = 1,
  gravity = true, health = 1, defeated = "die1", weapon = "stunner",
  vars = {
    wants_jump = false, wants_pogo = false, wants_fire = false, wants_up = false,
    boost = 0, idle = 0, pole_from = 0, safe_until = 0, ledge_x = 0, ledge_y = 0, using = ref(),
  },
  tick = { controls.read, check_floor, life.meet_level },
  damaged = function(self, amount) return world.tick < self.safe_until and 0 or amount end,
  start = "stand",
  actions = galaxy.actions(routines, actions),
}

patch "hero" { actions = { gone = life.gone } }
