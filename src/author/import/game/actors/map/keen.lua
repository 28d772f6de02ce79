-- Keen on the world map. The map starts afresh each time that he comes back, so world.vars remembers where he was.
local controls = require "lib/keen/controls"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local talk = require "lib/keen/talk"
local texts = require "lib/imported/texts"
local tiles = require "lib/keen/tiles"

local routines = {}

local CORNER = 8 -- how far off a gap he may be, and still slip into it
local REBUFF = 6 -- how far the water sends him back
local ENTRY_TICKS = 45
local LEAP = 32 -- further than he goes in a tick by himself

-- The first frame for each direction, as [dy][dx]. Walking has two steps and then standing, and swimming two strokes.
local WALKING = {
  [-1] = { [-1] = 18, [0] = 6, [1] = 21 },
  [0] = { [-1] = 0, [1] = 3 },
  [1] = { [-1] = 15, [0] = 9, [1] = 12 },
}
local SWIMMING = {
  [-1] = { [-1] = 40, [0] = 26, [1] = 34 },
  [0] = { [-1] = 32, [1] = 28 },
  [1] = { [-1] = 38, [0] = 30, [1] = 36 },
}
local STEPS = { [0] = 0, 2, 1, 2 }
local WAYS = { left = { -1, 0 }, right = { 1, 0 }, up = { 0, -1 }, down = { 0, 1 } }

local walk_speed = 0 -- px a tick, from the action walk

-- ---- Walking and swimming ----

local function fits(keen, dx, dy)
  local x, y, half = keen.x + dx, keen.y + dy, keen.width / 2
  for row = (y - keen.height) // 16, math.ceil(y / 16) - 1 do
    for column = (x - half) // 16, math.ceil((x + half) / 16) - 1 do
      if tiles.has_sides(world.tile(column * 16, row * 16)) then return false end
    end
  end
  return true
end

-- Walking straight at a corner takes him round it.
local function round_corner(keen, dx, dy)
  if dx ~= 0 and dy ~= 0 or fits(keen, dx, dy) then return end
  for distance = 1, CORNER do
    for side = -1, 1, 2 do
      if fits(keen, dx + dy * side * distance, dy + dx * side * distance) then
        return keen:nudge(dy * side, dx * side)
      end
    end
  end
end

-- On a shore, the direction in which the water lies.
local function water_from(x, y)
  return world.tile_at(x, y) == "shore" and WAYS[world.tile(x, y).properties.water]
end

-- He swims in the half of a shore that is nearer the water, and once he has left it by any side but the land's.
local function cross_shore(self)
  local x, y = self.x, self.y - 8
  local water, swims = water_from(x, y), self.swims
  if water then
    self.shore_x, self.shore_y = x // 16 * 16 + 8, y // 16 * 16 + 8
    swims = (x - self.shore_x) * water[1] + (y - self.shore_y) * water[2] > 0
  elseif self.shore_x > 0 then
    water = water_from(self.shore_x, self.shore_y)
    swims = water and (x - self.shore_x) * water[1] + (y - self.shore_y) * water[2] > -8
    self.shore_x = 0
  end
  swims = swims and world.vars.wetsuit and self.foot_ticks == 0 or false
  if swims ~= self.swims then world.sound(swims and "swim1" or "swim2") end
  self.swims = swims
end

local function go(keen, dx, dy, speed)
  keen.way_x, keen.way_y = dx, dy
  local water = not world.vars.wetsuit and water_from(keen.x + dx * speed, keen.y - 8 + dy * speed)
  if water and dx * water[1] + dy * water[2] >= 0 then
    world.sound("refuse")
    talk.say(keen, talk.KEEN, texts.cannot_swim)
    return keen:nudge(-dx * REBUFF, -dy * REBUFF)
  end
  keen:nudge(dx * speed, dy * speed)
  round_corner(keen, dx, dy)
end

local function speed_of(action)
  return (action.move and action.move.x or 0) / (action.ticks or 1)
end

function routines.stand(self)
  local dx, dy = controls.direction()
  if self.swims then return self:set_action("swim") end
  if self.foot_ticks > 0 or dx == 0 and dy == 0 then return end
  self:set_action("walk")
  go(self, dx, dy, walk_speed)
end

routines.walk = {
  keys = function(action, name)
    if name ~= "walk" then return { think = routines.stand } end
    walk_speed = speed_of(action)
    return {
      motion = "slide_think", move = false,
      think = function(self)
        local dx, dy = controls.direction()
        if dx == 0 and dy == 0 then return self:set_action("stand") end
        if self.swims then self:set_action("swim") end
        go(self, dx, dy, walk_speed)
        if world.tick % 4 == 0 then world.sound(world.tick % 8 == 0 and "step1" or "step2") end
      end,
    }
  end,
}

routines.swim = {
  keys = function(action)
    local speed = speed_of(action)
    return {
      motion = "slide_think", move = false,
      think = function(self)
        local dx, dy = controls.direction()
        if not self.swims then self:set_action("walk") end
        if dx ~= 0 or dy ~= 0 then go(self, dx, dy, speed) end
      end,
    }
  end,
}

-- ---- The foot ----

local function board_foot(keen)
  local column, row, ticks = 16, 47, 70
  if keen.x < 20 * 16 then column, row, ticks = 30, 55, 140 end
  keen.goal_x, keen.goal_y, keen.foot_ticks = column * 16 + 8, row * 16 + 16, ticks
  keen:set_action("ride1")
end

routines.ride = {
  clip = "none", touchable = false, box = { width = 15, height = 15 },
  think = function(self)
    world.vars.on_foot = false
    if self.foot_ticks == 0 then return self:set_action("stand") end
    self:nudge((self.goal_x - self.x) / self.foot_ticks, (self.goal_y - self.y) / self.foot_ticks)
    self.foot_ticks = self.foot_ticks - 1
  end,
}

-- ---- Coming and going ----

local function arrive(self)
  if self.sign then return end
  self.sign = world.spawn("signpost", self.x, self.y)
  local vars = world.vars
  if vars.last_level == "" or world.tick > 1 then return end -- one who joins later stays by the others
  self:teleport(vars.map_x, vars.map_y)
  self.swims = vars.map_swimming and not vars.on_foot
  if vars.on_foot then board_foot(self) end
end

local function has_leapt(keen)
  return math.abs(keen.x - keen.last_x) + math.abs(keen.y - keen.last_y) > LEAP
end

-- One who joins, or is brought along, has crossed no shore. He swims or rides if the partner beside him does.
local function follow_suit(self)
  local was_put = world.tick > 1 and has_leapt(self)
  self.last_x, self.last_y = self.x, self.y
  if not was_put then return end
  for _, other in ipairs(world.heroes) do
    local is_near = math.abs(other.x - self.x) + math.abs(other.y - self.y) < 2 * LEAP
    if other ~= self and is_near and not has_leapt(other) then
      self.swims, self.shore_x, self.shore_y = other.swims, other.shore_x, other.shore_y
      self.goal_x, self.goal_y, self.foot_ticks = other.goal_x, other.goal_y, other.foot_ticks
      if self.foot_ticks > 0 then self:set_action("ride1") end
      return
    end
  end
end

-- An entrance has set world.vars.last_level.
local function set_off(self)
  local vars = world.vars
  vars.map_x, vars.map_y, vars.map_swimming = self.x, self.y, self.swims
  world.sound("enter_level")
end

-- Most of his actions have no frames of their own, since his picture goes by the way that he faces. So his own sprite
-- is clear, and this draws him.
local function draw_keen(self)
  local action, frame = self.action, self.frame
  if action == "swim" or action == "go_in" and self.swims then
    frame = SWIMMING[self.way_y][self.way_x] + world.tick // 3 % 2
  elseif action == "walk" or action == "stand" or action == "go_in" then
    frame = WALKING[self.way_y][self.way_x] + (action == "walk" and STEPS[world.tick // 2 % 4] or 2)
  end
  draw.sprite("map_keen_picture", self.x, self.y, { frame = frame, tint = self.tint })
end

actor "map_keen_picture" { sheet = sheets.map_keen }

actor "map_keen" {
  sheet = sheets.map_keen,
  group = "hero", z = 1, camera = "centre", alpha = 0,
  enter = arrive, tick = { follow_suit, cross_shore }, draw = draw_keen,
  vars = {
    way_x = -1, way_y = 0, swims = false, shore_x = 0, shore_y = 0, goal_x = 0, goal_y = 0, foot_ticks = 0,
    last_x = 0, last_y = 0, sign = ref(),
  },
  start = "stand",
  actions = galaxy.actions(routines, {
    go_in = {
      motion = "step", ticks = ENTRY_TICKS, next = "stand", box = { width = 15, height = 15 }, touchable = false,
      enter = set_off,
      think = function() world.win(world.vars.last_level) end,
    },
    -- Imported actions: map_keen
  }),
}
