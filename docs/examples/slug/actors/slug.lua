-- A slug that leaves slime. The slime hurts until it has dried. No Lua function is needed.

actor "slug" {
  sheet = { image = "sprites/inchling.png", width = 32, height = 24 },
  box = { width = 20, height = 16 },
  group = "enemy", gravity = true, health = 1,
  touch = stock.hurt, react = { stock.turn_at_walls, stock.turn_at_edges },
  start = "crawl",
  actions = {
    crawl = { ticks = 48, move = { x = 24 }, frames = { 0, 1, 2, 1 }, frame_ticks = 6, next = "ooze" },
    ooze = { ticks = 12, frames = { 1 }, think = stock.spawn { kind = "slime", x = -6 }, next = "crawl" },
  },
}

actor "slime" { -- with no sheet, it is drawn as a coloured box
  box = { width = 14, height = 3 },
  start = "wet",
  actions = {
    wet = { ticks = 70, touch = stock.hurt, next = "dry" },
    dry = { ticks = 18, box = { height = 1 }, next = "remove" },
  },
}

level "slug" { title = "The Slug", listed = true }
