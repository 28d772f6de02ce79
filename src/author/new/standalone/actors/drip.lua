-- A raindrop with a grudge. It hurts from the side, and turns to steam when it is jumped on.

particles "steam" { count = 14, colour = { "#fff7e3", "#8fdce6" }, size = 3, speed = 1.5, gravity = -0.08 }

actor "drip" {
  sheet = { image = "sprites/drip.png", width = 16, height = 16 },
  box = { width = 10, height = 11 },
  gravity = true,
  vars = { bounce = 6 }, -- all that it remembers. A Tiled property of the same name sets it for one drip

  -- A hook can be a function. This one runs on each tick that the hero overlaps the drip.
  touch = function(self, hero)
    if hero.y_state == "falling" then
      hero.vy = -self.bounce
      world.emit("steam", self.x, self.y - 6)
      world.sound("steam")
      self:kill()
    else
      hero:damage(1, self)
    end
  end,

  start = "slosh",
  actions = {
    slosh = { -- 14 px in 14 ticks
      ticks = 14, move = { x = 14 }, frames = { 2, 0 }, next = "rest",
      react = { stock.turn_at_walls, stock.turn_at_edges },
    },
    rest = { ticks = 8, frames = { 1 }, next = "slosh" },
  },
}
