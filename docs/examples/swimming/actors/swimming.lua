-- A level under water. It has a hero of its own, who sinks slowly, steers with the arrows and strokes with jump.

level "swimming" { title = "Under the Millpond", hero = "swimmer", music = "music/cave.ogg", listed = true }

local PUSH, DRAG, STROKE = 0.25, 0.9, 2

local function swim(self)
  local held = world.held
  local across = (held.right and 1 or 0) - (held.left and 1 or 0)
  local down = (held.down and 1 or 0) - (held.up and 1 or 0)
  if across ~= 0 then self.dir = across end
  self.vx = across == 0 and math.abs(self.vx) < 0.1 and 0 or (self.vx + across * PUSH) * DRAG
  self.vy = (self.vy + down * PUSH) * DRAG
  if world.pressed.jump then self.vy = -STROKE end
  self.frame = self.vy < 0 and 10 or 11
end

actor "swimmer" {
  extends = "hero",
  gravity = 0.0625, max_fall = 2, react = false,
  start = "swim",
  actions = { swim = { think = swim, camera = "centre" } },
}
