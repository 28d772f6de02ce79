-- The treasure eater is harmless to Keen. It hops about and eats his items, and teleports when it is cornered.
local boxes = require "lib/imported/boxes"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local terrain = require "lib/terrain"
local tiles = require "lib/keen/tiles"

local routines = {}

local HOP_SPEED, HOP_LIFT, JUMP_LIFT = 2.5, -3, -6
local LOOKS_UP, LOOKS_AHEAD = 48, 64
local MOST_DEAD_ENDS = 2
local STUN_LIFT = 2

-- The centres of the cells with an item in them that a box covers.
local function item_cells(box)
  local cells = {}
  for y = (box.y - box.height) // 16 * 16 + 8, box.y + 7, 16 do
    for x = (box.x - box.width / 2) // 16 * 16 + 8, box.x + box.width / 2 + 7, 16 do
      if world.tile_at(x, y) == "pickup" then cells[#cells + 1] = { x = x, y = y } end
    end
  end
  return cells
end

local function has_item_overhead(self)
  local above = { x = self.x, y = self.y - self.height, width = self.width, height = LOOKS_UP }
  for _, item in ipairs(world.find { group = "item", near = above, radius = 2 * LOOKS_UP }) do
    if creature.overlap(item, above) then return true end
  end
  return #item_cells(above) > 0
end

local function has_floor_ahead(self)
  return terrain.floor_near(self.x + self.dir * LOOKS_AHEAD, self.y, 16) ~= nil
end

local function meet_dead_end(self, away)
  self.dir, self.dead_ends = away, self.dead_ends + 1
end

local function jump(self, vx, vy)
  self.vx, self.vy = vx, vy
  self:set_action("jump1")
end

function routines.choose_jump(self)
  if self.dead_ends < MOST_DEAD_ENDS then
    if has_item_overhead(self) then return jump(self, 0, JUMP_LIFT) end
    if not has_floor_ahead(self) then meet_dead_end(self, -self.dir) end
    if has_floor_ahead(self) then return jump(self, self.dir * HOP_SPEED, HOP_LIFT) end
  end
  self:set_action("vanish1")
  world.sound("teleport")
end

function routines.teleport(self)
  local item = world.find { group = "item" }[1]
  if not item then return self:kill() end
  self.dead_ends = 0
  self:teleport(item.x + boxes.item.corner.x - 8 - boxes.treasure_eater.corner.x, item.y)
end

local function leave_crumbs(x, y)
  world.spawn("crumbs", x, y)
  world.sound("steal")
end

local function eat_tiles(self)
  for _, cell in ipairs(item_cells(self)) do
    tiles.clear(cell.x, cell.y)
    leave_crumbs(cell.x, cell.y + 8)
  end
end

local function eat(_, item)
  if item.group ~= "item" then return end
  leave_crumbs(item.x, item.y)
  item:kill()
end

routines.jump_react = creature.on_floor(function(self)
  self.vx = 0
  self:set_action("stand1")
end, meet_dead_end)
routines.jump_react.tick = eat_tiles

local function stun(self)
  creature.stun(self, "stunned1", STUN_LIFT)
end

routines.touch = creature.target(stun, eat)

actor "treasure_eater" {
  extends = "creature", sheet = sheets.treasure_eater,
  vars = { either_way = true, dead_ends = 0 },
  touches = { "item" }, z = 3,
  start = "stand1",
  actions = galaxy.actions(routines, {
    -- Imported actions: treasure_eater
  }),
}

actor "crumbs" {
  extends = "creature", sheet = sheets.crumbs,
  vars = { dead_ends = 0 },
  clip = "none", offscreen = "remove", z = 3,
  start = "rise1",
  actions = galaxy.actions(routines, {
    -- Imported actions: crumbs
  }),
}
