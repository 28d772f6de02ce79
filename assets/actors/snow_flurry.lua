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
  local view, tick = world.view, world.tick
  for flake = 1, FLAKES do
    local near = 0.8 + flake % 4 * 0.2
    local across = flake * flake * 37 + (tick * self.wind - view.x) * near + 5 * math.sin(tick / 14 + flake)
    local down = flake * flake * flake * 11 + (tick * 0.7 - view.y) * near
    local x, y = view.x + across % (view.width + MARGIN), view.y + down % (view.height + MARGIN)
    if math.abs(x - self.x) < self.width / 2 and y < self.y and y > self.y - self.height then
      local size = near > 1.1 and 2 or 1
      draw.rect(x, y, size, size, "#fff8ea")
    end
  end
end

-- A rectangle in which snow falls. `wind` is how many px a tick it drifts to the right.
actor "snow_flurry" {
  box = "object", clip = "none", motion = "hold", alpha = 0, z = 20,
  vars = { wind = -0.4 },
  draw = draw_flakes,
}
