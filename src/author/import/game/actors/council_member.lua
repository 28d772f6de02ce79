-- Rescuing a member of the council wins his level, and rescuing the last wins the game.
local constants = require "lib/imported/constants"
local creature = require "lib/creature"
local galaxy = require "lib/galaxy"
local sheets = require "lib/imported/sheets"
local talk = require "lib/keen/talk"
local texts = require "lib/imported/texts"

local routines = {}

local JANITOR_LEVEL = 14
local PAUSE_CHANCE = 16 -- in 256, at each step

function routines.maybe_pause(self)
  if creature.chance(PAUSE_CHANCE) then self:set_action("pause") end
end

local function own_up(self)
  talk.say(self, talk.MEMBER, texts.janitor1)
  talk.say(self, talk.MEMBER, texts.janitor2)
  talk.say(self, talk.KEEN, texts.janitor3)
  talk.say(self, talk.MEMBER, texts.janitor4)
  self:kill()
end

local function rescue(self, keen)
  local dives = keen.kind == "diving_keen"
  if self.met or not dives and keen.y_state ~= "still" then return end
  self.met = true
  world.sound("rescue")
  if talk.level_number() == JANITOR_LEVEL then return own_up(self) end
  local rescued = world.vars.rescued + 1
  world.vars.rescued = rescued
  world.music("music/wonder.wav")
  talk.say(self, talk.MEMBER, dives and texts.thanks_under_water or texts.thanks)
  talk.say(self, talk.CHEERFUL_KEEN, texts["reply" .. rescued])
  if rescued >= constants.members_to_win then world.win("last_member") else world.win() end
end

actor "council_member" {
  extends = "creature", sheet = sheets.council_member,
  gravity = true, touch = rescue,
  vars = { either_way = true, met = false },
  start = "walk1",
  actions = galaxy.actions(routines, {
    -- Imported actions: council_member
  }),
}

patch "council_member" { actions = { pause = { move = false } } }
