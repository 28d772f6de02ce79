level "mine" { title = "Clodhopper Mine", music = "music/mine.ogg", target_time = 160 }
