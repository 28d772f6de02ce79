-- Who waits at the end of the bat hunt.

local delivery = require "lib/delivery"

delivery.recipient "count_vesper" {
  greeting = "The POST? I took you for a vampire hunter. It was the crossbow.",
  lines = {
    "From my dentist. I am three hundred years overdue.",
    { wren = "It says they can fit you in at noon." },
    "...I shall write back.",
  },
  actor = { box = { width = 56, height = 28 }, draw = function(self) draw.light(self.x, self.y - 16, 64) end },
}
