level "postmonster" { title = "The Postmonster", music = "music/boss.ogg", ending = true }
