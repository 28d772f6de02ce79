level "treetops" { title = "The Treetops", music = "music/forest.ogg", target_time = 125 }
