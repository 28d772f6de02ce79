-- A rectangle in which every hero rides a tea tray. It takes her to the right on top of her own moves, so right is
-- faster and left is a brake, and it bowls over the creatures in her way.

local peaks = require "lib/snow_peaks"

local SPEED = 2.5
local CROUCH = 32 -- a frame of sprites/wren.png

local function is_riding(self, hero)
  return not hero.defeated and hero.gravity > 0 and math.abs(hero.x - self.x) < self.width / 2
    and hero.y <= self.y and hero.y > self.y - self.height
end

local function sweep(self)
  for _, hero in ipairs(world.heroes) do
    if is_riding(self, hero) then
      hero:nudge(SPEED)
      peaks.bowl(hero, hero.x + 20, hero.y - 10, 26)
      if hero.y_state == "still" then
        if hero.action == "walk" and hero.frame_count > CROUCH then hero.frame = CROUCH end
        world.emit("snow_spray", hero.x - 12, hero.y - 1, -50)
        if world.tick % 24 == 0 then world.sound("skid") end
      end
    end
  end
end

local function draw_trays(self)
  for _, hero in ipairs(world.heroes) do
    if is_riding(self, hero) then
      draw.image("sprites/avalanche_tray.png", hero.x, hero.y - 4, { align = "centre", angle = hero.vy * 3 })
    end
  end
end

actor "avalanche_run" {
  box = "object", clip = "none", alpha = 0, z = 11,
  tick = sweep, draw = draw_trays,
}
