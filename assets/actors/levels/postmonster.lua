level "postmonster" {
  title = "The Dead Letter Office", music = "music/lair.ogg", target_time = 270, next = "homecoming",
}
