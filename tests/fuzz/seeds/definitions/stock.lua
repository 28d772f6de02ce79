game { vars = { score = 0, ammo = 5 }, view = { width = 64, height = 48 }, camera = { left = 20, max_speed = 16 } }
weapon "gun" { shot = "pellet", speed = 8, delay = 2, lifetime = 9, hits = { "enemy" }, muzzle = { x = 1, reach = 2 } }
actor "hero" {
  group = "hero", gravity = 0.5, max_fall = 9, jump_velocity = 5, health = 90, weapon = "gun", start = "stand",
  motion = 4, react = stock.hero_react, damaged = stock.hero_shield, settings = { walk_speed = 3 },
  actions = {
    stand = { think = stock.hero_ground }, walk = { think = stock.hero_ground }, jump = { think = stock.hero_air },
    fall = { think = stock.hero_air }, pogo = { think = stock.hero_pogo }, shoot = { think = stock.hero_shoot },
    pole = { think = stock.hero_pole }, hang = { think = stock.hero_hang }, pull_up = { think = stock.hero_pull_up },
  },
}
actor "hopper" { group = "enemy", gravity = true, jump_velocity = 3, think = stock.hop, react = stock.turn_at_walls }
actor "chaser" { box = { width = 9, height = 7 }, think = stock.chase { speed = 1 }, touch = stock.hurt }
actor "lift" { carrier = true, ticks = 3, move = { x = 4, y = -1 }, react = stock.turn_at_edges }
actor "door" { solid = true, box = "object", turn_ticks = 3 }
actor "pellet" { impact = stock.spawn { kind = "door", x = 1, y = 2 } }
