level "treetops" { title = "The Treetops", music = "music/meadow.ogg" }
