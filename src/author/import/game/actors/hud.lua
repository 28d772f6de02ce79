-- The score box, the gems, the status that alt shows, and the words for entering a level.
local constants = require "lib/imported/constants"
local sheets = require "lib/imported/sheets"
local texts = require "lib/imported/texts"

-- Numbers of the 8 px tiles in sprites/small_tiles.png.
local TILES_IN_A_ROW = 13
local BLANK, ZERO = 41, 42
local GEMS = { { "red_gem", 36 }, { "yellow_gem", 37 }, { "blue_gem", 38 }, { "green_gem", 39 } }

local LEFT, TOP = 4, 4
local CAPTION = { align = "centre", background = "#ffffff", colour = "#000000" }

local function draw_tile(number, x, y)
  local part = { x = number % TILES_IN_A_ROW * 8, y = number // TILES_IN_A_ROW * 8, width = 8, height = 8 }
  draw.image(sheets.small_tiles.image, LEFT + x, TOP + y, { part = part })
end

local function draw_number(number, digits, x, y)
  local text = tostring(math.max(math.floor(number), 0))
  if #text > digits then text = ("9"):rep(digits) end
  for place = 1, digits do
    local index = place - digits + #text
    draw_tile(index > 0 and ZERO + tonumber(text:sub(index, index)) or BLANK, x + (place - 1) * 8, y)
  end
end

local function draw_score_box()
  local vars = world.vars
  draw.image(sheets.score_box.image, LEFT, TOP)
  draw_number(vars.score, 9, 8, 4)
  draw_number(vars.lives, 2, 24, 20)
  draw_number(vars.ammo, 2, 64, 20)
  for place, gem in ipairs(GEMS) do
    if vars[gem[1]] > 0 then draw_tile(gem[2], 88, (place - 1) * 8) end
  end
end

local function draw_status()
  local vars = world.vars
  if not world.held.alt then return end
  local status = ("Rescued: %d of %d\nDrops: %d\nNext life at: %d\nWetsuit: %s"):format(
    vars.rescued, constants.members_to_win, vars.drops, vars.next_life, vars.wetsuit and "yes" or "no")
  draw.text(status, world.view.width - 64, 8, CAPTION)
end

local function draw_entry()
  for _, keen in ipairs(world.heroes) do
    local entry = keen.action == "go_in" and texts.entries[world.vars.last_level]
    if entry then return draw.text(entry, world.view.width // 2, 48, CAPTION) end
  end
end

local function draw_hud()
  draw_score_box()
  draw_status()
  draw_entry()
end

hud "score_box" { draw = draw_hud }
hud "map_score_box" { draw = draw_hud, levels = { "map" } }
