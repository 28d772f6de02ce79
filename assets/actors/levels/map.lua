level "map" { title = "Bramblewick", hero = "map_wren", music = "music/map.ogg" }
