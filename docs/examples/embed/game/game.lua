game { title = "A ball", first_level = "drop" }

-- Only the program in the folder above has this behaviour.
actor "ball" { gravity = true, react = stock.rebound { speed = 6, loss = 1.5 } }
