-- Who waits for the post in the Sorting Works.

local delivery = require "lib/delivery"

delivery.recipient "engineer_tansy" {
  greeting = "Whatever it has done, it was not in the drawings.",
  lines = {
    "The Postmonster's OFF switch! I ordered it in March. It says here that it is out of stock.",
    { wren = "Has anyone tried writing to it?" },
    "Writing? To a pillar box? No, I don't suppose that anyone ever has.",
  },
}
