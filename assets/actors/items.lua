-- Things to pick up. `item = true` counts each toward the share found, and has the solver's map look for it.

local prizes = require "lib/prizes"

local STAMPS_FOR_A_LIFE = 100

local function glitter(self)
  if not self.alive then world.emit("sparkle", self.x, self.y - 8) end
end

local function item(name, touch)
  actor(name) {
    sheet = { image = "sprites/" .. name .. ".png", width = 16, height = 16, mirror = false },
    box = { width = 14, height = 14 },
    item = true, clip = "none",
    frames = { 0, 0, 0, 0, 0, 0, 1, 2, 3 }, frame_ticks = 3,
    touch = { touch, glitter },
  }
end

for name, worth in pairs { cherry = 100, biscuit = 200, letter = 500, jam = 1000, cake = 2000, parcel = 5000 } do
  item(name, function(self)
    world.sound(worth < 1000 and "item" or "item_big")
    prizes.points(worth, self)
    self:kill()
  end)
end

item("ink", stock.collect { var = "ammo", amount = 5, sound = "ammo", effect = "spark" })

item("stamp", function(self)
  world.vars.stamps = world.vars.stamps + 1
  world.sound("stamp")
  self:kill()
  if world.vars.stamps >= STAMPS_FOR_A_LIFE then
    world.vars.stamps = world.vars.stamps - STAMPS_FOR_A_LIFE
    prizes.life(self)
  end
end)

item("teddy", function(self)
  prizes.life(self)
  self:kill()
end)

for _, colour in ipairs { "red", "yellow", "green", "blue" } do
  local var = colour .. "_key"
  local collect = function(self)
    if world.vars[var] then return end -- she carries one of each colour; a second waits until that is spent
    world.vars[var] = true
    world.sound("key")
    world.spawn("spark", self.x, self.y)
    self:kill()
  end
  item("key_" .. colour, collect)
end
