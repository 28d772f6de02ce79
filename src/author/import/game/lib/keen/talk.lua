-- Speech, with the speakers' portraits.
local talk = {}

talk.MEMBER = "pictures/council_member.png"
talk.LINDSEY = "pictures/lindsey.png"
talk.KEEN, talk.CHEERFUL_KEEN = "pictures/keen1.png", "pictures/keen2.png"

-- A mod may have blanked a text, which is then not said.
function talk.say(speaker, portrait, text)
  if text and text:find("%S") then speaker:say(text, nil, portrait) end
end

-- The number that DOS has for the level being played, or nil for one with a name of its own.
function talk.level_number()
  return tonumber(world.level:match("^level(%d+)$") or "")
end

return talk
