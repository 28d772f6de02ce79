-- Princess Lindsey gives a hint, and vanishes.
local constants = require "lib/imported/constants"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local talk = require "lib/keen/talk"
local texts = require "lib/imported/texts"

local routines = {}

local STEER, REACH = 0.125, 2 -- she turns when she is this far from home

function routines.bob(self)
  local most = math.abs(constants.lindsey_bob_speed)
  if math.abs(self.from_home) > REACH then self.way = self.from_home > 0 and -1 or 1 end
  self.vy = math.max(-most, math.min(self.vy + self.way * STEER, most))
  self.from_home = self.from_home + self.vy
end

local function hint(self)
  local here = talk.level_number()
  local advice = here == constants.first_hint_level and texts.first_hint or texts.other_hint
  local reply = here == constants.first_hint_reply_level and texts.first_hint_reply or texts.other_hint_reply
  world.sound("magic")
  talk.say(self, talk.LINDSEY, texts.lindsey_says .. "\n" .. advice)
  talk.say(self, talk.CHEERFUL_KEEN, reply)
  self:kill()
end

actor "lindsey" {
  sheet = sheets.lindsey,
  clip = "none", touch = hint,
  vars = { from_home = 0, way = 1 },
  start = "float1",
  actions = galaxy.actions(routines, {
    -- Imported actions: lindsey
  }),
}
