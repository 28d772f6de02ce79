-- Points and lives, for anything that gives them:  local prizes = require "lib/prizes"

local prizes = {}

-- The frames of sprites/points.png.
local FRAME_OF = { [100] = 0, [200] = 1, [500] = 2, [1000] = 3, [2000] = 4, [5000] = 5, life = 6 }

local function float_up(what, source)
  local label = FRAME_OF[what] and world.spawn("points", source.x, source.y - 4)
  if label then label.frame = FRAME_OF[what] end
end

function prizes.life(source)
  world.vars.lives = world.vars.lives + 1
  world.sound("life")
  world.emit("confetti", source.x, source.y - 8)
  float_up("life", source)
end

-- A life comes at 20,000 points, and at each doubling of that.
function prizes.points(amount, source)
  local vars = world.vars
  vars.score = vars.score + amount
  if vars.score < vars.next_life then float_up(amount, source) end
  while vars.score >= vars.next_life do
    vars.next_life = vars.next_life * 2
    prizes.life(source)
  end
end

return prizes
