-- A lift in a hurry.
actor "mine_express" { extends = "lift", actions = { run = { tick = stock.follow_path { speed = 2.25 } } } }
