-- The hermit, at whose door the grotto ends.

local delivery = require "lib/delivery"

delivery.recipient "hermit_hob" {
  greeting = "Go away. Unless that is the post.",
  lines = {
    "It's from the Society of Hermits. The reunion is cancelled again. Oh, wonderful!",
    { wren = "You live six feet above your own front door. I came round by the slime." },
    "Yes. It took me years to dig.",
  },
}
