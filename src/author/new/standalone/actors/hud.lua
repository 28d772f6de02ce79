-- What is drawn over the level.

-- A counter shows the world variable of its name.
hud "sparks" { icon = "ui/spark.png", anchor = "top_right" }

-- A `draw` hook shows anything: here, a flame for each wound that Wick can still take.
hud "flames" {
  draw = function()
    local health = world.hero and world.hero.health or 0
    for i = 1, 3 do
      draw.image("ui/flame.png", 15 * i - 10, 4, { scale = 2, alpha = i <= health and 1 or 0.25 })
    end
  end,
}
