-- A crate to push against a wall that is too high without it.

actor "crate" {
  sheet = { image = "sprites/crate.png", width = 32, height = 32 },
  gravity = true, block = true, pushable = true,
}

level "crate" { title = "A Leg Up", listed = true }
