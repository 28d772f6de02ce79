level "works" { title = "The Sorting Works", music = "music/works.ogg", target_time = 210 }
