local constants = require "lib/imported/constants"
local texts = require "lib/imported/texts"

game {
  id = constants.id,
  title = constants.title,
  font = "fonts/main.png",
  title_screen = { image = "pictures/title.png" },
  story = { pages = texts.story },
  ending = { pages = texts.ending },
}
