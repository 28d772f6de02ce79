-- The bat hunt, seen from above. Its kinds are in actors/bat_hunt/.

local delivery = require "lib/delivery"

level "belfry" {
  title = "Bats in the Belfry", music = "music/yard.ogg", hero = "hunter", darkness = 0.25, target_time = 180,
}

game { level_vars = { wave = 0, hearts = 0 } }
hud "wave" { icon = "sprites/hud_wave.png", anchor = "top_right", order = 3, levels = { "belfry" }, hide_zero = true }
hud "hearts" { icon = "sprites/hud_heart.png", anchor = "top_left", order = 3, levels = { "belfry" } }
patch "ammo" { except = { "belfry" } }

delivery.recipient "count_vesper" {
  greeting = "The POST? I took you for a vampire hunter. It was the crossbow.",
  lines = {
    "From my dentist. I am three hundred years overdue.",
    { wren = "It says they can fit you in at noon." },
    "...I shall write back.",
  },
  actor = { box = { width = 56, height = 28 }, draw = function(self) draw.light(self.x, self.y - 16, 64) end },
}
