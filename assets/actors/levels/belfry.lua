-- The bat hunt, seen from above. Its kinds are in actors/bat_hunt/.

level "belfry" { title = "Bats in the Belfry", music = "music/yard.ogg", hero = "hunter" }

game { level_vars = { wave = 0, hearts = 0 } }
hud "wave" { icon = "sprites/hud_wave.png", anchor = "bottom_right", levels = { "belfry" }, hide_zero = true }
hud "hearts" { icon = "sprites/hud_heart.png", anchor = "bottom_left", levels = { "belfry" } }
