-- The hero takes three wounds, and the HUD shows a heart for each.

patch "hero" { health = 3, mercy_ticks = 50 }

hud "health" {
  draw = function()
    for i = 1, 3 do
      draw.image("sprites/hud_heart.png", 140 + i * 20, 4, { alpha = i <= world.hero.health and 1 or 0.3 })
    end
  end,
}
