local delivery = require "lib/delivery"

level "avalanche" { title = "Mount Hush", music = "music/snow.ogg", target_time = 125 }

delivery.recipient "miss_lanche" {
  greeting = "Why did you RUN? I only wanted to ask if there was anything for me.",
  lines = {
    { wren = "Miss A. Lanche, The Summit? You've moved." },
    "It's from my doctor. He says that I must lose some weight, and get out more.",
    "Well. That's that done.",
  },
}
