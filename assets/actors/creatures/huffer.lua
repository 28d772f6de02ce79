-- Huffer, a bat who is trying to sleep. When a firebowl is lit he flaps over, takes a deep breath and blows it out,
-- which shuts the lamplilies and wakes the trows. Then he goes back to bed.
--
-- Motion 4, "slide_think", on the wing. In bed and for his breath it is motion 1, "step", which thinks on the last
-- tick only.
--
-- In Tiled: link `firebowl` to the one that annoys him. He keeps to his own height until he is nearly there.

local creature = require "lib/creature"

local SPEED, GLIDE, BESIDE, ABOVE = 1.5, 64, 26, 14

-- True once it is there.
local function fly_to(self, x, y)
  local dx, dy = x - self.x, y - self.y
  creature.head(self, dx)
  self:nudge(math.max(-SPEED, math.min(dx, SPEED)), math.max(-2 * SPEED, math.min(dy, 2 * SPEED)))
  return math.abs(dx) < 1 and math.abs(dy) < 1
end

local function doze(self)
  self.home, self.home_y = self.home or self.x, self.home_y or self.y
  if self.firebowl and self.firebowl.on then self:set_action("swoop") end
end

local function go_home(self)
  if fly_to(self, self.home, self.home_y) then self:set_action("doze") end
end

local function swoop(self)
  local firebowl = self.firebowl
  if not firebowl or not firebowl.on then return self:set_action("go_home") end
  local x = firebowl.x + (self.home < firebowl.x and -BESIDE or BESIDE)
  local is_near = math.abs(x - self.x) < GLIDE and creature.in_view(self) or math.abs(x - self.x) < 1
  if fly_to(self, x, is_near and firebowl.y - ABOVE or self.home_y) then self:set_action("inhale") end
end

local function blow(self)
  if not self.firebowl then return end
  self.firebowl.on = false
  world.sound("snuff")
  world.spawn("dust", self.firebowl.x, self.firebowl.y - ABOVE)
end

actor "huffer" {
  sheet = { image = "sprites/huffer.png", width = 40, height = 24 },
  box = { width = 14, height = 14 },
  group = "enemy", health = 1, defeated = "stunned", clip = "none", always_awake = true,
  vars = { firebowl = ref(), home = false, home_y = false },
  touch = stock.hurt,
  motion = "slide_think", frames = { 0, 1, 2, 1 }, frame_ticks = 3,
  start = "doze",
  actions = {
    doze = { motion = "step", ticks = 20, frame_ticks = 5, think = doze },
    swoop = { think = swoop },
    inhale = {
      motion = "step", ticks = 30, frames = { 3 }, think = blow, next = "blow",
      enter = function(self) if self.firebowl then creature.head(self, self.firebowl.x - self.x) end end,
    },
    blow = { ticks = 14, frames = { 4 }, next = "go_home" },
    go_home = { think = go_home },
    stunned = creature.stunned(5),
  },
}
