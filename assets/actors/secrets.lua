-- A secret place, drawn as a rectangle in Tiled. It is found once, and the tally at the level's end counts it.

actor "secret" {
  secret = true, box = "object", visible = false, clip = "none", motion = "hold",
  touch = function(self, hero)
    if hero.defeated then return end
    world.sound("secret")
    world.emit("confetti", hero.x, hero.y - 24)
    self:kill()
  end,
}
