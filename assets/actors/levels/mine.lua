local delivery = require "lib/delivery"

level "mine" { title = "Clodhopper Mine", music = "music/mine.ogg", target_time = 120 }

delivery.recipient "foreman_grubb" {
  greeting = "Three weeks I've been walled up in here. Best tea break I ever had.",
  lines = {
    "It's from the Inspector. \"Roof unsafe. On no account do any blasting.\"",
    { wren = "It may have been held up a little." },
  },
}
