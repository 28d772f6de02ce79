local delivery = require "lib/delivery"

level "glacier" { title = "Slipshod Glacier", music = "music/snow.ogg", target_time = 120 }

delivery.recipient "ice_cream_ivor" {
  greeting = "A customer! Eleven years I've waited. Vanilla?",
  lines = {
    "Oh. Post. It's the survey I ordered, on where to open an ice-cream stall.",
    { wren = "What does it say?" },
    "'Not there.'",
  },
}
