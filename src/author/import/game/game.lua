local constants = require "lib/imported/constants"
local sounds = require "lib/imported/sounds"
local texts = require "lib/imported/texts"

-- The prologue's lines are broken for a narrow scroll, so only its paragraphs are kept.
local story = { table.unpack(texts.story) }
if texts.prologue ~= "" then
  table.insert(story, 1, { text = (texts.prologue:gsub("([^\n])\n([^\n])", "%1 %2")) })
end

game {
  id = constants.id,
  title = constants.title,
  view = { width = 356, height = 200 }, -- DOS shows 320 x 200
  font = "fonts/main.png",
  sounds = sounds,
  title_screen = { image = "pictures/title.png" },
  story = { pages = story },
  ending = { pages = texts.ending, music = "music/oasis.wav" },
  ending_exit = "last_member",

  vars = {
    score = 0, next_life = 20000, lives = 3, ammo = 5, drops = 0,
    rescued = 0, wetsuit = false, mooned = false,
    -- Where Keen left the world map, for which level, and whether the foot brings him back.
    map_x = 0, map_y = 0, map_swimming = false, last_level = "", on_foot = false,
  },
  level_vars = { red_gem = 0, yellow_gem = 0, blue_gem = 0, green_gem = 0 },
}
