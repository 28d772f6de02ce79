-- The city that comes and goes. Its stages are blocks of cells below the world map's edge, which it copies.
local galaxy = require "lib/galaxy"
local tiles = require "lib/keen/tiles"

local routines = {}

local SOURCE_ROW = 60
local COLUMNS = { 8, 14, 20, 26, 20, 14, 8, 2 } -- of the block that each of its routines shows
local LAYERS = { "background", "foreground", "front" }

local function overlaps(self, other, dx, dy)
  return math.abs(other.x - self.x - dx) < (self.width + other.width) / 2
    and other.y > self.y + dy - self.height and other.y - other.height < self.y + dy
end

local function copy_entrances(self, dx, dy)
  for _, entrance in ipairs(world.find { kind = "entrance" }) do
    if overlaps(self, entrance, 0, 0) then
      entrance:kill()
    elseif overlaps(self, entrance, dx, dy) then
      local copy = world.spawn("entrance", entrance.x - dx, entrance.y - dy)
      if copy then copy.level, copy.width, copy.height = entrance.level, entrance.width, entrance.height end
    end
  end
end

local function show(self, column)
  local dx, dy = column * 16 - (self.x - self.width / 2), SOURCE_ROW * 16 - (self.y - self.height)
  tiles.each_under(self, function(x, y)
    for _, name in ipairs(LAYERS) do
      local _, number = world.tile_at(x + dx, y + dy, name)
      world.set_tile(x, y, number, name)
    end
  end)
  copy_entrances(self, dx, dy)
end

for stage, column in ipairs(COLUMNS) do
  routines["miragia" .. stage] = function(self) show(self, column) end
end

-- It does not start to appear on top of Keen.
function routines.miragia1(self)
  if world.hero and overlaps(self, world.hero, 0, 0) then return self:set_action("gone") end
  show(self, COLUMNS[1])
end

actor "miragia" {
  box = "object", visible = false, clip = "none", always_awake = true,
  start = "gone",
  actions = galaxy.actions(routines, {
    -- Imported actions: miragia
  }),
}
