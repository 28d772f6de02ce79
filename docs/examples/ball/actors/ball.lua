-- A bouncing ball that can be ridden. Alone it bounces on the spot; under the hero it rolls the way that she faces.

actor "ball" {
  sheet = { image = "sprites/gumdrop.png", width = 24, height = 24 },
  box = { width = 22, height = 16 },
  carrier = true, gravity = true, jump_velocity = 3.5, x_state = "still",
  motion = "slide_think", move = { x = 1.5 },
  think = {
    stock.hop,
    function(self)
      local hero = world.hero
      self.x_state = hero and hero.ground == self and hero.last_x_state or "still"
      self.frame = self.vy < 0 and 2 or 3
    end,
  },
}

level "ball" { title = "The Ball", listed = true }
