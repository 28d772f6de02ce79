-- A thief that runs to the nearest sweet and pockets it. Stun him, and all that he took spills out.

for _, sweet in ipairs { "cherry", "biscuit", "jam", "cake" } do
  patch(sweet) { group = "sweets" }
end

local function hunt(self)
  local prize = world.find { group = "sweets", near = self, radius = 160 }[1]
  self.x_state = not prize and "still" or prize.x < self.x and "left" or "right"
end

local function steal(self, prize)
  table.insert(self.sack, prize.kind)
  world.sound("bite")
  prize:kill()
end

local function spill(self)
  local x = self.x
  for _, kind in ipairs(self.sack) do
    world.spawn(kind, x, self.y - 24)
    x = x + 14 * self.dir
  end
  self.sack = {}
end

actor "thief" {
  sheet = { image = "sprites/lobber.png", width = 40, height = 32 },
  box = { width = 14, height = 20 },
  group = "enemy", gravity = true, health = 1, defeated = "stunned",
  vars = { sack = list() },
  touches = { "sweets" },
  start = "prowl",
  actions = {
    prowl = {
      ticks = 4, move = { x = 6 }, frames = { 0, 1, 0, 2 }, frame_ticks = 3,
      think = hunt, touch = steal, react = stock.turn_at_edges,
    },
    stunned = { motion = "hold", frames = { 6, 7, 8 }, frame_ticks = 4, think = { stock.stunned, spill } },
  },
}

level "thief" { title = "The Thief", listed = true }
