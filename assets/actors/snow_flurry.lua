-- Snow in the air.

particles "snow_spray" {
  colour = { "#fff8ea", "#b2e4fa" }, count = 3, speed = 3, spread = 50, gravity = 0.25, life = 14, fade = false,
}
particles "snow_burst" {
  colour = { "#fff8ea", "#b2e4fa", "#62adf0" }, count = 22, size = 3, speed = 5, spread = 170, gravity = 0.3, life = 26,
  fade = false,
}

local FLAKES, MARGIN = 64, 16

-- Larger flakes are nearer, so they fall faster and slide further as the view moves.
local function draw_flakes(self)
  local view, tick, wind, rect = world.view, world.tick, self.wind, draw.rect
  local view_x, view_y, width, height = view.x, view.y, view.width + MARGIN, view.height + MARGIN
  local left, right, top, bottom = self.x - self.width / 2, self.x + self.width / 2, self.y - self.height, self.y
  for flake = 1, FLAKES do
    local near = 0.8 + flake % 4 * 0.2
    local across = flake * flake * 37 + (tick * wind - view_x) * near + 5 * math.sin(tick / 14 + flake)
    local down = flake * flake * flake * 11 + (tick * 0.7 - view_y) * near
    local x, y = view_x + across % width, view_y + down % height
    if x > left and x < right and y > top and y < bottom then
      local size = near > 1.1 and 2 or 1
      rect(x, y, size, size, "#fff8ea")
    end
  end
end

-- A rectangle in which snow falls. `wind` is how many px a tick it drifts to the right.
actor "snow_flurry" {
  box = "object", clip = "none", motion = "hold", alpha = 0, z = 20,
  vars = { wind = -0.4 },
  draw = draw_flakes,
}
