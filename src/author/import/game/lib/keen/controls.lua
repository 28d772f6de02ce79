-- The buttons as Keen reads them. A press waits, for as long as it is held, until some move takes it.
local controls = {}

local WAITING = { jump = "wants_jump", pogo = "wants_pogo", fire = "wants_fire", up = "wants_up" }

-- Runs on every tick, before any move.
function controls.read(keen)
  local held, pressed = world.held, world.pressed
  keen.wants_jump = held.jump and (keen.wants_jump or pressed.jump)
  keen.wants_pogo = held.pogo and (keen.wants_pogo or pressed.pogo)
  keen.wants_fire = held.fire and (keen.wants_fire or pressed.fire)
  keen.wants_up = held.up and (keen.wants_up or pressed.up)
end

-- Whether a press of the button is waiting. If so, it is used up.
function controls.take(keen, button)
  local waiting = WAITING[button]
  if not keen[waiting] then return false end
  keen[waiting] = false
  return true
end

-- The held direction along x and y: each -1, 0 or 1.
function controls.direction()
  local held = world.held
  return (held.right and 1 or 0) - (held.left and 1 or 0), (held.down and 1 or 0) - (held.up and 1 or 0)
end

return controls
