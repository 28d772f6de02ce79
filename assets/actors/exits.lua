-- Touching an exit wins the level. lib/delivery.lua has the other way to end one.

actor "exit" {
  sheet = { image = "sprites/exit.png", width = 48, height = 48, mirror = false },
  box = { width = 16, height = 48 },
  frames = { 0, 1 }, frame_ticks = 12,
  touch = { stock.sound { name = "exit" }, stock.win },
}

-- The map learns which way out was taken from world.finished(level, "secret").
actor "secret_exit" {
  extends = "exit",
  sheet = { image = "sprites/secret_exit.png" },
  touch = { stock.sound { name = "secret" }, function() world.win("secret") end },
}
