local delivery = require "lib/delivery"

level "village" { title = "Bramblewick Village", music = "music/meadow.ogg", target_time = 110 }

-- Houses are only pictures. A rectangle of this kind, laid along a ridge, lets Wren walk on the roof.
actor "rooftop" { box = "object", carrier = true, visible = false, clip = "none", motion = "hold" }

delivery.recipient "granny_thimble" {
  lines = {
    "My seed catalogue! And only one bite out of it.",
    { wren = "It's the Postmonster, Mrs Thimble. It has eaten the rest of the island's post." },
    "Then you had better go and get it back, dear. Take a vest.",
  },
}
