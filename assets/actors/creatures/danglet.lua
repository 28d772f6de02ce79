-- Danglet, a spider who goes up and down on a thread all day. Knocked out, by a shot or a conker, it keeps going in
-- its sleep, under a hammock of silk that makes a good lift.
--
-- Motion 4, "slide_think": it works out its height on every tick.
--
-- In Tiled: place it at the top of its travel, a tile below a bough. It goes `drop` px down, and `phase` puts it so
-- many degrees ahead.

local DEGREES_A_TICK = 2.5

local function dangle(self)
  self.top = self.top or self.y
  local _, swing = world.vector((world.tick * DEGREES_A_TICK + self.phase) % 360, self.drop / 2)
  self:nudge(0, self.top + self.drop / 2 + swing - self.y)
end

local function draw_thread(self)
  draw.line(self.x, (self.top or self.y) - 36, self.x, self.y - 19, "#c3c9d9")
end

local function nod_off(self)
  world.sound("stun")
  world.emit("stars", self.x, self.y - 8)
  self:become("danglet_asleep")
  return 0
end

actor "danglet" {
  sheet = { image = "sprites/danglet.png", width = 32, height = 20, mirror = false },
  box = { width = 16, height = 18 },
  group = "enemy", health = 1, clip = "none", always_awake = true, motion = "slide_think",
  vars = { drop = 64, phase = 0, top = false },
  frames = { 0, 1, 2, 1 }, frame_ticks = 4,
  think = dangle, draw = draw_thread, touch = stock.hurt, damaged = nod_off,
}

actor "danglet_asleep" {
  extends = "danglet",
  box = { width = 28, height = 18 },
  group = false, carrier = true, frames = { 3, 4, 5 }, touch = false, damaged = false,
}
