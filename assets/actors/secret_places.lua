-- A secret place, drawn as a rectangle in Tiled. It is found once, and the tally at the level's end counts it.

local CHEER_TICKS = 60

game { level_vars = { secret_until = 0 } }

actor "secret" {
  secret = true, box = "object", visible = false, clip = "none", motion = "hold",
  touch = function(self, hero)
    if hero.defeated then return end
    world.sound("secret")
    world.emit("confetti", hero.x, hero.y - 24)
    world.vars.secret_until = world.tick + CHEER_TICKS
    self:kill()
  end,
}

hud "secret_found" {
  draw = function()
    local left = world.vars.secret_until - world.tick
    if left <= 0 then return end
    local y = 28 - math.max(left - CHEER_TICKS + 6, 0) ^ 2
    draw.text("A secret!", world.view.width / 2, y,
              { align = "centre", scale = 2, colour = "#ffc533", outline = true, alpha = math.min(left / 10, 1) })
  end,
}
