level "grotto" { title = "Glowcap Grotto", music = "music/cave.ogg", target_time = 145 }
