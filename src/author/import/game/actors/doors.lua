-- Doors, switches and gem holders. Each lies over its tiles, unseen, and is linked to a `target`.
-- Keen uses one of the group "usable" with up, when his head is in it, by going into his action `keen_does`.
local galaxy = require "lib/galaxy"
local tiles = require "lib/keen/tiles"

actor "place" { box = "object", visible = false, clip = "none" }

actor "door" {
  extends = "place", group = "usable",
  vars = { target = ref(), keen_does = "enter1" },
  used = function(self, keen)
    if self.target and keen then keen:teleport(self.target.x + 4, self.target.y) end
  end,
}

local function throw(switch)
  world.sound("click")
  tiles.flip(switch.x, switch.y - 8)
end

-- Its target is a blocker, which holds a platform.
actor "switch" {
  extends = "place", group = "usable",
  vars = { target = ref(), keen_does = "switch1" },
  used = function(self)
    throw(self)
    if self.target then self.target.on = not self.target.on end
  end,
}

-- A bridge is two rows of tiles that have a `step`. The lower starts one cell further left.
actor "bridge_switch" {
  extends = "switch",
  used = function(self)
    throw(self)
    if not self.target then return end
    for row = 0, 1 do
      local x, y = self.target.x - row * 16, self.target.y - 8 + row * 16
      while tiles.flip(x, y) do
        x = x + 16
      end
    end
  end,
}

-- The door is the run of equal tiles down from the target, and two cells more.
local function unlock(self)
  local gem, top = self.gem .. "_gem", self.target
  world.vars[gem] = math.max(world.vars[gem] - 1, 0)
  world.sound("gem_door")
  tiles.advance(self.x, self.y - 8, 18)
  self:kill()
  local door = top and world.spawn("gem_door", top.x, top.y)
  if not door then return end
  local first, run = tiles.number(top.x, top.y - 8), 1
  while first ~= 0 and tiles.number(top.x, top.y - 8 + run * 16) == first do
    run = run + 1
  end
  door.cells = run + 2
end

actor "gem_lock" {
  extends = "place", group = "lock",
  vars = { target = ref(), gem = "red", keen_does = "place_gem" },
  used = unlock,
}

local routines = {}

function routines.open(self)
  for cell = 0, self.cells - 1 do
    tiles.advance(self.x, self.y - 8 + cell * 16, 1)
  end
end

actor "gem_door" {
  extends = "place", always_awake = true,
  vars = { cells = 0 },
  start = "open1",
  actions = galaxy.actions(routines, {
    -- Imported actions: gem_door
  }),
}
