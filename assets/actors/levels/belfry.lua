-- The bat hunt, seen from above. Its kinds are in actors/bat_hunt/.

level "belfry" { title = "Bats in the Belfry", music = "music/yard.ogg", hero = "hunter", target_time = 160 }

game { level_vars = { wave = 0, hearts = 0 } }
hud "wave" { icon = "sprites/hud_wave.png", anchor = "top_right", order = 3, levels = { "belfry" }, hide_zero = true }
hud "hearts" { icon = "sprites/hud_heart.png", anchor = "top_left", order = 3, levels = { "belfry" } }
patch "ammo" { except = { "belfry" } }
