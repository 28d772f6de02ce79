local delivery = require "lib/delivery"

level "harbour" { title = "Herring Harbour", hero = "paddler", music = "music/harbour.ogg", target_time = 130 }

delivery.recipient "skipper_bram" {
  greeting = "Forty years at sea, and I never saw it go out like that. Nor come back lukewarm.",
  lines = {
    "Ah, the tide tables. Let me see... No. It doesn't mention it.",
    { wren = "Probably the moon." },
    "Aye. That'll be it. You haven't seen my duck?",
  },
}
