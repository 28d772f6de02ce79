level "postmonster" { title = "The Dead Letter Office", music = "music/cave.ogg", target_time = 180, ending = true }
