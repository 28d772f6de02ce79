actor "hero" { group = "hero", tick = function() world.cutscene("c") end }
actor "guide" { start = "stand", actions = { stand = {}, walk = { ticks = 2, move = { x = 3 } } } }
particles "p" { count = 3 }
cutscene "c" {
  { walk = "guide", to = "hero", x = 90, y = -9, async = true },
  { walk = "hero", x = 4, async = true },
  { pan = "guide", ticks = 3 },
  { pan = "self", y = 8, ticks = 0 },
  { fade = "#ff0000", ticks = 2 },
  { call = function(self) world.emit("p", 1, 2) world.music(false) world.camera { follow = self, ticks = 60 } end },
  { wait = 1 },
  { say = "Hello", who = "guide" },
}
