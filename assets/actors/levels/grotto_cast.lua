-- The hermit, at whose door the grotto ends, and those who live in his roof garden.

local delivery = require "lib/delivery"

delivery.recipient "hermit_hob" {
  greeting = "Go away. Unless that is the post.",
  lines = {
    "It's from the Society of Hermits. The reunion is cancelled again. Oh, wonderful!",
    { wren = "You live six feet above your own front door. I came round by the slime." },
    "Yes. It took me years to dig.",
  },
}

-- A twangle with no roots. Stand it on a blimpet, and it goes along for the ride.
actor "roving_twangle" { extends = "twangle", clip = "all", gravity = true, tick = false }

actor "dawdling_blimpet" { extends = "blimpet", always_awake = false, settings = { speed = 0.625 } }
