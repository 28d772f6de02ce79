level "mine" { title = "Clodhopper Mine", music = "music/cave.ogg" }
