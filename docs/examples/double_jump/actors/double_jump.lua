-- A pickup that gives a second jump in the air. It is a world variable, so she keeps it from level to level.

game { vars = { wings = false } }

hud "wings" { icon = "sprites/hud_heart.png", anchor = "bottom_right", hide_zero = true }

actor "wings" {
  sheet = { image = "sprites/glowmoth.png", width = 32, height = 24 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 3, item = true,
  touch = stock.collect { var = "wings", sound = "life", effect = "spark" },
}

local function flap(self)
  if self.y_state == "still" then
    self.can_flap = world.vars.wings
  elseif self.can_flap and world.pressed.jump and (self.action == "jump" or self.action == "fall") then
    self.can_flap = false
    self.vy = -6
    world.sound("jump")
  end
end

patch "hero" { vars = { can_flap = false }, append = { tick = flap } }

level "double_jump" { title = "Wings", listed = true }
