-- Help that does not stop the game, for `draw` hooks:  local prompt = require "lib/prompt"

local prompt = {}

local CAPTION_WIDTH, INK, PAPER = 300, "#fff8ea", "#e014101f"

local function is_at(self, across, down)
  for _, hero in ipairs(world.heroes) do
    if not hero.defeated and math.abs(hero.x - self.x) < across and math.abs(hero.y - self.y) < down then
      return not world.in_cutscene
    end
  end
  return false
end

-- A bobbing arrow and the player's own key, over a thing that up uses, while a hero is at it.
function prompt.up(self)
  if not is_at(self, self.width / 2 + 8, 24) then return end
  local clear = #world.heroes > 1 and 50 or 38 -- of their heads, and with several of their number tags
  local y = self.y - math.max(self.height, clear) - 14 - world.tick // 6 % 2
  draw.image("sprites/up_arrow.png", self.x, y, { align = "centre" })
  draw.text("{up}", self.x, y - 12, { align = "centre", outline = true })
end

-- For a `hud`: shows `text` while a hero is within `across` px of the actor, and gives whether it did. The words go
-- over the ground below her, where they hide nothing, unless she is down there.
function prompt.caption(self, text, across)
  if not is_at(self, across, 72) then return false end
  local view = world.view
  local low = view.height - (#world.heroes > 1 and 44 or 38) -- clear of the players' scores, or of the rewind's clock
  local y = self.y - view.y < view.height - 40 and low or 40
  draw.text(text, view.width / 2, y, { align = "centre", width = CAPTION_WIDTH, colour = INK, background = PAPER })
  return true
end

return prompt
