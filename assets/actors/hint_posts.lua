-- A hint's `text` shows while she is within `range` px, and the game goes on. It suits a line or two of teaching.

local prompt = require "lib/prompt"

actor "hint" {
  sheet = { image = "sprites/hint_post.png", width = 24, height = 32, mirror = false },
  group = "hint", clip = "none", motion = "hold", z = -1,
  vars = { text = "", range = 64 },
}

hud "hint_captions" {
  draw = function()
    for _, hint in ipairs(world.find { group = "hint", near = world.hero }) do
      if prompt.caption(hint, hint.text, hint.range) then return end
    end
  end,
}
