-- Who waits at the top of the trees.

local delivery = require "lib/delivery"

delivery.recipient "professor_tuft" {
  greeting = "Hush! Eleven years I have sat here, waiting to see a yaffle.",
  lines = {
    "It's from the Bird Society. They say that the yaffle is extinct.",
    { wren = "I climbed up here on them. There's one on your hat." },
    "Don't be absurd, child. I have it in writing.",
  },
}
