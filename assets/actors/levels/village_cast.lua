-- Who the village's letter is for.

local delivery = require "lib/delivery"

delivery.recipient "granny_thimble" {
  lines = {
    "My seed catalogue! And only one bite out of it.",
    { wren = "It's the Postmonster, Mrs Thimble. It has eaten the rest of the island's post." },
    "Then you had better go and get it back, dear. Take a vest.",
  },
}
