local delivery = require "lib/delivery"

level "deeps" {
  title = "The Dimmest Deeps", music = "music/deeps.ogg", target_time = 140,
  darkness = 0.84, darkness_colour = "#080418",
}

local function switch_on(self)
  for _, lamp in ipairs(world.find { kind = "deeps_lamp" }) do lamp:use(self) end
  world.sound("switch")
end

delivery.recipient "bogey_boris" {
  greeting = "WHO DARES DISTURB THE BOGEYMAN? Is it a monster? Please say it isn't.",
  lines = {
    "My night-light! Four hundred years I've been under that bed.",
    { wren = "You're afraid of the dark?" },
    "Have you SEEN what's in it?",
  },
  after = { { call = switch_on }, { wait = 50 }, { say = "Oh. I had no idea that I lived somewhere nice." } },
}
