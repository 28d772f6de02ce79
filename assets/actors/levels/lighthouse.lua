local delivery = require "lib/delivery"

level "lighthouse" {
  title = "Gannet Light", hero = "paddler", music = "music/storm.ogg", target_time = 150,
  darkness = 0.35, darkness_colour = "#14102f",
}

local BEAM = { alpha = 0.35 }

local function draw_beam(self)
  if not self.lit then return end
  local reach = 320 * math.sin(world.tick / 24)
  local lamp_x, lamp_y = self.x, self.y
  for along = 0, math.abs(reach), 4 do
    local half = 12 + along * 40 / math.max(math.abs(reach), 40)
    local x = reach < 0 and lamp_x - along - 4 or lamp_x + along
    draw.rect(x, lamp_y - half, 4, 2 * half, "#fff08a", BEAM)
  end
  draw.circle(self.x, self.y, 20, "#fff08a", { alpha = 0.8 })
  draw.circle(self.x, self.y, 13, "#fff8ea")
  draw.light(self.x, self.y, 160)
end

actor "great_lamp" { clip = "none", motion = "hold", alpha = 0, vars = { lit = false }, draw = draw_beam }

local function light_up()
  for _, lamp in ipairs(world.find { kind = "great_lamp" }) do lamp.lit = true end
  for _, storm in ipairs(world.find { kind = "coast_storm" }) do storm.over = true end
  world.sound("secret")
end

delivery.recipient "keeper_maud" {
  greeting = "Has he gone? I've been in that lamp since Tuesday.",
  lines = { "My light bulb! Marked FRAGILE. You didn't bounce it about at all?", { wren = "Hardly at all." } },
  after = { { call = light_up }, { wait = 70 } },
}
