-- The world map: Wren seen from above, the ways into the levels, and the gates between them.
-- The map starts afresh on each return, so all that is here asks world.finished how things stand.

local SPEED = 2
local CORNER = 9 -- how far off a gap she may be, and still slip into it

-- The sheet has a row of four steps for each of south, south-east, east, north-east and north. West is mirrored.
local function animate(self)
  local held = world.held
  local eighth = (self.aim + 22.5) // 45 % 8
  local walking = held.left ~= held.right or held.up ~= held.down
  self.frame = math.abs(eighth - 4) * 4 + (walking and world.tick // 4 % 4 or 0)
end

local function fits(self, dx, dy)
  for _, x in ipairs { self.x - self.width / 2, self.x + self.width / 2 - 1 } do
    for _, y in ipairs { self.y - self.height, self.y - 1 } do
      if world.tile_at(x + dx, y + dy) == "solid" then return false end
    end
  end
  return true
end

-- Walking straight at a corner takes her round it, so that a bridge needs no aiming.
local function round_corners(self)
  local held = world.held
  local dx = (held.right and 1 or 0) - (held.left and 1 or 0)
  local dy = (held.down and 1 or 0) - (held.up and 1 or 0)
  if (dx == 0) == (dy == 0) or fits(self, dx * SPEED, dy * SPEED) then return end
  for distance = 1, CORNER do
    for side = -1, 1, 2 do
      if fits(self, dx * SPEED + dy * side * distance, dy * SPEED + dx * side * distance) then
        return self:nudge(dy * side, dx * side)
      end
    end
  end
end

actor "map_wren" {
  sheet = { image = "sprites/map_wren.png", width = 16, height = 20 },
  box = { width = 10, height = 10 },
  group = "hero", z = 10, x_state = "still",
  enter = function(self) self.aim = 180 end,
  tick = { round_corners, stock.steer { speed = SPEED, turn = 45 }, animate },
}

-- ---- Entrances ----

-- Wren comes back to the entrance that she went in by, and a finished level flies a flag.
local function set_up(self)
  local just_left = world.vars.place == self.level
  if just_left and world.hero then world.hero:teleport(self.x, self.y) end
  if not world.finished(self.level) then return end
  world.spawn("map_flag", self.x + 18, self.y - 4)
  if not just_left then return end
  world.sound("flag")
  world.emit("confetti", self.x + 18, self.y - 24)
end

local function go_in(self)
  if not (world.pressed.jump or world.pressed.fire) then return end
  world.vars.place = self.level
  world.sound("map_enter")
  world.win(self.level)
end

-- Its Tiled name is its level's. Standing near anything with a `level` shows that level's title and records.
actor "entrance" {
  sheet = { image = "sprites/map_marker.png", width = 16, height = 16, mirror = false },
  box = { width = 24, height = 20 },
  clip = "none", always_awake = true,
  vars = { level = "" },
  frames = { 0, 1, 2, 3 }, frame_ticks = 6,
  enter = function(self)
    self.level = self.name
    set_up(self)
  end,
  touch = go_in,
}

local TILE = 16
local MOST_TILES = 1000 -- that are searched for room, since a map need have no edge

local function is_near(kind, spot)
  return world.find { kind = kind, near = spot, radius = 2 * TILE - 1 }[1] ~= nil
end

-- The tiles that Wren can walk to from `from` with no gate, and that are clear of other entrances. Every second one
-- each way comes first, from the nearest, and then those between.
local function free_ground(from)
  local queue, seen, apart, between = { { 0, 0 } }, { ["0,0"] = true }, {}, {}
  for i = 1, MOST_TILES do
    if not queue[i] then break end
    local column, row = queue[i][1], queue[i][2]
    local spot = { x = from.x + column * TILE, y = from.y + row * TILE }
    if world.tile_at(spot.x, spot.y - 1) ~= "solid" and not is_near("map_gate", spot) then
      local below = { x = spot.x, y = spot.y + TILE } -- a tent stands above its pitch
      if not (is_near("entrance", spot) or is_near("free_entrance", spot) or is_near("free_entrance", below)) then
        table.insert(column % 2 == 0 and row % 2 == 0 and apart or between, spot)
      end
      for _, next_to in ipairs { { column + 1, row }, { column - 1, row }, { column, row + 1 }, { column, row - 1 } } do
        local key = next_to[1] .. "," .. next_to[2]
        if not seen[key] then table.insert(queue, next_to) end
        seen[key] = true
      end
    end
  end
  for _, spot in ipairs(between) do table.insert(apart, spot) end
  return apart
end

-- The last pitch finds room for the listed levels after its own. If the ground runs out, they stand closer.
local function place_the_rest(self)
  if not world.listed(self.slot + 1) then return end
  for _, pitch in ipairs(world.find { kind = self.kind }) do
    if pitch.slot > self.slot then return end
  end
  local spots, count = free_ground(self), 0
  while spots[1] and world.listed(self.slot + count + 1) do
    local spot = spots[count % #spots + 1]
    local marker = world.spawn("spare_entrance", spot.x, spot.y - count // #spots * 2)
    if not marker then return end
    count = count + 1
    marker.level = world.listed(self.slot + count)
    set_up(marker)
  end
end

-- A marker with no tent. Of two that she touches, the nearer is the one that she means.
actor "spare_entrance" {
  extends = "entrance",
  enter = false,
  touch = function(self, hero)
    if world.find { kind = self.kind, near = { x = hero.x, y = hero.y } }[1] == self then go_in(self) end
  end,
}

-- A pitch on the fairground. The level that is number `slot` of those with `listed = true` puts up its tent here.
actor "free_entrance" {
  extends = "entrance",
  visible = false,
  vars = { slot = 1 },
  enter = function(self)
    local name = world.listed(self.slot)
    if not name then return self:kill() end
    self.level, self.visible = name, true
    world.spawn("map_tent", self.x, self.y - 16)
    set_up(self)
    place_the_rest(self)
  end,
}

actor "map_tent" {
  sheet = { image = "tilesets/island/mod_entrance.png", mirror = false },
  box = { width = 16, height = 16 },
  solid = true, clip = "none", z = -1,
}

actor "map_flag" {
  sheet = { image = "sprites/map_flag.png", width = 16, height = 24, mirror = false },
  clip = "none", frames = { 0, 1, 2 }, frame_ticks = 5,
}

-- ---- Gates ----

local NEAR = 56

local function names(list)
  return list:gmatch("[^%s,]+")
end

-- Whether enough of the levels in `needs` are finished, and whether Wren has just come from one of them.
local function earned(self)
  local missing, fresh = 0, false
  for name in names(self.needs) do
    local won = world.finished(name, self.exit ~= "" and self.exit or nil)
    missing = missing + (won and 0 or 1)
    fresh = fresh or won and name == world.vars.place
  end
  for name in names(self.beyond) do
    if name == world.vars.place or world.finished(name) then return true, false end
  end
  return missing <= self.spare, fresh
end

-- It says its `text` once each time that she walks up to it.
local function explain(self)
  local hero = world.hero
  local close = hero ~= nil and math.abs(hero.x - self.x) <= 14 and math.abs(hero.y - self.y + 3) <= 14
  if close and not self.close and self.text ~= "" then
    world.sound("sign")
    self:say(self.text)
  end
  self.close = close
end

local function celebrate(self)
  world.sound("gate")
  world.emit("sparkle", self.x, self.y - 8)
end

-- `needs` lists the levels that open it, as in "treetops, grotto". With `exit`, they must have been left by that one.
-- `spare` of them may be left out. It never shuts in a player who has been to a level in `beyond`, as one may have
-- whose save is from before the gate was there.
actor "map_gate" {
  sheet = { image = "sprites/map_gate.png", width = 16, height = 16, mirror = false },
  solid = true, clip = "none", always_awake = true,
  vars = { needs = "", spare = 0, beyond = "", exit = "", text = "", close = false },
  start = "shut",
  actions = {
    shut = {
      enter = function(self)
        local open, fresh = earned(self)
        if open then self:set_action(fresh and "unlocked" or "open") end
      end,
      tick = explain,
    },
    -- One that she has just earned waits until she can see it open.
    unlocked = { tick = stock.go { to = "opening", within = NEAR } },
    opening = { enter = celebrate, ticks = 12, frames = { 1, 2 }, next = "open" },
    open = { frames = { 3 }, enter = function(self) self.solid = false end },
  },
}
