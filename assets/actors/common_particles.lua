-- Particles for any script to throw, as in world.emit("sparkle", x, y).

local function pictures(name, size)
  return { image = "sprites/particle_" .. name .. ".png", width = size, height = size }
end

particles "sparkle" { sheet = pictures("twinkle", 7), count = 7, speed = 2.5, life = 14, fade = false }
particles "glint" { sheet = pictures("twinkle", 7), count = 1, speed = 0.5, life = 12, fade = false }
particles "puff" { sheet = pictures("puff", 8), count = 5, speed = 1.5, spread = 200, life = 12, fade = false }
particles "scuff" {
  sheet = pictures("puff", 8), frames = { 1, 2, 3 }, count = 1, speed = 0.75, spread = 30, life = 9, fade = false,
}
particles "stars" { sheet = pictures("star", 7), count = 5, speed = 3.5, gravity = 0.2, life = 16, fade = false }
particles "chips" { colour = { "#dda765", "#7a4538" }, count = 6, speed = 2, gravity = 0.3, life = 16, fade = false }
particles "ink_drops" { colour = { "#e066b5", "#9547b5" }, count = 8, speed = 3, gravity = 0.3, life = 14 }
particles "splash" { colour = { "#b2e4fa", "#fff8ea" }, count = 14, speed = 4, spread = 70, gravity = 0.3, life = 22 }
particles "post" {
  sheet = pictures("letter", 10), frames = { 0, 1, 2, 1, 0, 1, 2, 1 },
  count = 9, speed = 4, spread = 160, gravity = 0.15, life = 45, fade = false,
}
particles "confetti" {
  count = 28, colour = { "#de3a45", "#ffc533", "#62adf0", "#a9de58", "#fff8ea", "#e066b5" },
  speed = 6, spread = 100, gravity = 0.2, life = 50, fade = false,
}
