-- Yaffle, a harmless woodpecker who hits too hard. While its beak is stuck in the bark, its back is a step. Then it
-- wriggles, comes free and hammers, which drops whoever stood there, and shakes down any dropnut nearby.
--
-- Motion 2, "hold". It is two kinds that `become` each other, since only one of them is a `carrier`.
--
-- In Tiled: face it toward a trunk, 20 px under the height of the step. `phase` puts its beat so many ticks ahead.

local creature = require "lib/creature"

local WRIGGLE_AT, HAMMER_AT, BEAT = 85, 115, 150
local SHAKES_WITHIN = 96

local function beat(self)
  return (world.tick + self.phase) % BEAT
end

local function stick(self)
  local now = beat(self)
  if now >= HAMMER_AT then return self:become("yaffle_hammering") end
  self.frame = now >= WRIGGLE_AT and 2 + now // 2 % 2 or now % 40 > 35 and 1 or 0
end

local function hammer(self)
  local now = beat(self)
  if now < HAMMER_AT then return self:become("yaffle") end
  self.frame = 4 + now // 2 % 2
  if now % 8 ~= 0 or not creature.in_view(self) then return end
  world.sound("bump")
  world.emit("chips", self.x + self.dir * 22, self.y - 20)
  for _, nut in ipairs(world.find { kind = "dropnut", near = self, radius = SHAKES_WITHIN }) do
    if nut.action == "hang" and creature.in_view(nut) then nut:set_action("shiver") end
  end
end

actor "yaffle" {
  sheet = { image = "sprites/yaffle.png", width = 48, height = 28 },
  box = { width = 36, height = 20 },
  carrier = true, clip = "none", motion = "hold", x_state = "still", z = -1,
  vars = { phase = 0 },
  tick = stick,
}

actor "yaffle_hammering" { extends = "yaffle", carrier = false, frames = { 4 }, tick = hammer }
