-- The counters on screen. Each shows the world variable of its own name, and a mod's stack up after these.

hud "score" { icon = "sprites/hud_score.png", anchor = "top_left", digits = 6, order = 1 }
hud "stamps" { icon = "sprites/hud_stamps.png", anchor = "top_left", hide_zero = true, order = 2 }
hud "lives" { icon = "sprites/hud_lives.png", anchor = "top_right", order = 1 }
hud "ammo" { icon = "sprites/hud_ammo.png", anchor = "top_right", order = 2 }

for _, colour in ipairs { "red", "yellow", "green", "blue" } do
  hud(colour .. "_key") { icon = "sprites/hud_key_" .. colour .. ".png", anchor = "bottom_left", hide_zero = true }
end
