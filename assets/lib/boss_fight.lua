-- What the bosses have in common:  local fight = require "lib/boss_fight"
-- A boss that uses it has the variables `arena`, `full_health` and `step`.

local fight = {}

-- Which of `count` equal shares of its health it is on, from 1.
function fight.phase_for_health(boss, count)
  return count - (boss.health * count - 1) // boss.full_health
end

-- The next in a round of actions, which starts again at its end.
function fight.next_action(boss, round)
  boss.step = boss.step % #round + 1
  return round[boss.step]
end

-- Shows its bar, holds the view and shuts the arena's gates, or undoes all that.
function fight.lock_arena(boss, locked)
  world.show_bar(locked and boss or nil)
  if not boss.arena then return end
  world.lock_camera(locked and boss.arena or nil)
  for _, gate in ipairs(world.find { kind = "arena_gate", near = boss.arena, radius = boss.arena.width }) do
    if gate.shut ~= locked then gate:use(boss) end
  end
end

-- Call it while nothing can hurt the hero: a retry then comes back to this moment, except on hard.
function fight.checkpoint()
  if world.difficulty ~= "hard" and world.hero and not world.hero.defeated then world.checkpoint() end
end

-- A `damaged` hook off which ink rings.
function fight.shrug()
  world.sound("bump")
  return 0
end

return fight
