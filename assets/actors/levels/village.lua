level "village" { title = "Bramblewick Village", music = "music/meadow.ogg", target_time = 130 }

-- Houses are only pictures. A rectangle of this kind, laid along a ridge, lets Wren walk on the roof.
actor "rooftop" { box = "object", carrier = true, visible = false, clip = "none", motion = "hold" }
