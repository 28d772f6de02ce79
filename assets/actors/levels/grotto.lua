level "grotto" { title = "Glowcap Grotto", music = "music/cave.ogg" }
