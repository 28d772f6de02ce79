-- What items give, whether they are actors or tiles.
local constants = require "lib/imported/constants"

local prizes = {}

local DROPS_FOR_A_LIFE = 100

-- The frames of sprites/bonus.png, which rise from what was taken.
local LABELS = {
  drops = 0, points_100 = 1, points_200 = 2, points_500 = 3, points_1000 = 4, points_2000 = 5, points_5000 = 6,
  life = 7, ammo = 8, red_gem = 9, yellow_gem = 9, blue_gem = 9, green_gem = 9,
}

local function show(what, x, y)
  local label = LABELS[what] and world.spawn("bonus", x, y)
  if label then label.frame = LABELS[what] end
end

function prizes.life()
  world.vars.lives = world.vars.lives + 1
  world.sound("life")
end

-- A life comes at `next_life` points, which then doubles.
function prizes.points(amount)
  local vars = world.vars
  vars.score = vars.score + amount
  if vars.score >= vars.next_life then
    vars.next_life = vars.next_life * 2
    prizes.life()
  end
end

-- Gives the item of that name in constants.items, which lay at x, y.
function prizes.item(name, x, y)
  local vars = world.vars
  if name == "life" then
    prizes.life()
  elseif name == "ammo" then
    vars.ammo = vars.ammo + (world.difficulty == "easy" and 8 or 5)
    world.sound("ammo")
  elseif name:find("_gem$") then
    vars[name] = vars[name] + 1
    world.sound("gem")
  else
    world.sound("points")
  end
  prizes.points(constants.items[name].points)
  show(name, x, y)
end

function prizes.drop(x, y)
  world.sound("drop")
  world.spawn("splash", x, y)
  world.vars.drops = (world.vars.drops + 1) % DROPS_FOR_A_LIFE
  if world.vars.drops == 0 then
    prizes.life()
    show("drops", x, y - 16)
  end
end

return prizes
