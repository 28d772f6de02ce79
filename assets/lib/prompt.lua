-- Help that does not stop the game, for `draw` hooks:  local prompt = require "lib/prompt"

local prompt = {}

local BUBBLE_WIDTH, INK, PAPER = 200, "#fff8ea", "#e014101f"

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
  local y = self.y - math.max(self.height, 38) - 14 - world.tick // 6 % 2
  draw.image("sprites/up_arrow.png", self.x, y, { align = "centre" })
  draw.text("{up}", self.x, y - 12, { align = "centre", outline = true })
end

-- Shows `text` above the actor while a hero is within `across` px of it.
function prompt.bubble(self, text, across)
  if not is_at(self, across, 56) then return end
  local view = world.view
  local margin = BUBBLE_WIDTH / 2 + 4
  local x = math.min(math.max(self.x, view.x + margin), view.x + view.width - margin)
  local y = math.max(self.y - 108, view.y + 24)
  draw.text(text, x, y, { align = "centre", width = BUBBLE_WIDTH, colour = INK, background = PAPER })
end

return prompt
