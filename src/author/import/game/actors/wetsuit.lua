local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local talk = require "lib/keen/talk"
local texts = require "lib/imported/texts"

local routines = {}

function routines.touch(self, keen)
  if keen.y_state ~= "still" then return end
  world.vars.wetsuit = true
  world.sound("magic")
  talk.say(self, talk.CHEERFUL_KEEN, texts.found_wetsuit)
  world.win()
end

actor "wetsuit" {
  sheet = sheets.wetsuit,
  clip = "none",
  start = "lie",
  actions = galaxy.actions(routines, {
    -- Imported actions: wetsuit
  }),
}
