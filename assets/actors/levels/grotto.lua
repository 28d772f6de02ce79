level "grotto" { title = "Glowcap Grotto", music = "music/cave.ogg", target_time = 145 }

-- A twangle with no roots. Stand it on a blimpet, and it goes along for the ride.
actor "roving_twangle" { extends = "twangle", clip = "all", gravity = true, tick = false }

actor "dawdling_blimpet" { extends = "blimpet", always_awake = false, settings = { speed = 0.625 } }
