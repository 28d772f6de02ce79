-- What Wick finds on the way. In Tiled, an object whose class is one of these names places one.

particles "glitter" { count = 12, colour = { "#ffdf85", "#fff7e3", "#f9ae66" }, life = 16, gravity = 0.1 }

actor "spark" {
  sheet = { image = "sprites/spark.png", width = 9, height = 9 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 5,
  item = true,
  touch = {
    function(self) world.emit("glitter", self.x, self.y - 4) end,
    stock.collect { var = "sparks", sound = "spark" },
  },
  draw = function(self) draw.light(self.x, self.y - 4, 16) end,
}

-- Lighting a lamp heals Wick, who comes back to it after a mishap.
actor "lamp" {
  sheet = { image = "sprites/lamp.png", width = 16, height = 32 },
  start = "cold",
  actions = {
    cold = {
      touch = function(self, hero)
        hero.health = 3
        world.checkpoint()
        world.emit("glitter", self.x, self.y - 22)
        world.sound("light")
        self:set_action("lit")
      end,
    },
    lit = { frames = { 1, 2 }, frame_ticks = 6, draw = function(self) draw.light(self.x, self.y - 22, 72) end },
  },
}

actor "door" {
  sheet = { image = "sprites/door.png" },
  box = { width = 8, height = 32 },
  touch = { stock.sound { name = "light" }, stock.win },
}

-- Its light spreads for two seconds, and then the game is won.
actor "beacon" {
  sheet = { image = "sprites/beacon.png", width = 32, height = 32 },
  always_awake = true,
  start = "cold",
  actions = {
    cold = {
      touch = { stock.sound { name = "light" }, stock.go { to = "lit" } },
      draw = function(self) draw.light(self.x, self.y - 18, 28) end,
    },
    lit = {
      ticks = 70, frames = { 1, 2 }, frame_ticks = 4,
      tick = function(self) if self.action_tick % 7 == 1 then world.emit("glitter", self.x, self.y - 18) end end,
      think = stock.win, -- on the last of its ticks
      draw = function(self) draw.light(self.x, self.y - 18, 28 + 8 * self.action_age) end,
    },
  },
}
