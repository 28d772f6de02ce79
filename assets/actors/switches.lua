-- A switch, and the bridge that is its usual work. Lifts, doors and gates answer to switches too.

local prompt = require "lib/prompt"

local function show(self)
  self.frame = self.on and 1 or 0
end

-- Up flips it. It then uses `target` and every actor whose Tiled name is `targets`, and turns the tile layer
-- named `layer` on or off with itself.
actor "switch" {
  sheet = { image = "sprites/switch.png", width = 16, height = 32, mirror = false },
  gesture = "press", z = -1,
  vars = { on = false, target = ref(), targets = "", layer = "" },
  enter = show, draw = prompt.up,
  used = function(self)
    self.on = not self.on
    show(self)
    world.sound("switch")
    world.emit("sparkle", self.x, self.y - 22)
    if self.target then self.target:use(self) end
    if self.targets ~= "" then
      for _, thing in ipairs(world.find { name = self.targets }) do thing:use(self) end
    end
    if self.layer ~= "" then world.set_layer(self.layer, self.on) end
  end,
}

-- A bridge is drawn as a rectangle in Tiled, and starts out there or not as `on` says. It is two kinds that
-- turn into each other, because only one of them is a carrier.
local function build(self)
  local kind = self.on and "bridge" or "bridge_gap"
  if self.kind ~= kind then self:become(kind) end
end

actor "bridge" {
  sheet = { image = "sprites/bridge.png", width = 16, height = 16, mirror = false },
  box = "object", carrier = true, clip = "none",
  vars = { on = true },
  frames = { 0 },
  enter = build,
  used = function(self, user)
    if user == world.hero then return end
    self.on = not self.on
    build(self)
    world.sound("bridge")
    for x = self.x - self.width / 2 + 8, self.x + self.width / 2, 16 do world.emit("puff", x, self.y - self.height) end
  end,
}

actor "bridge_gap" { extends = "bridge", carrier = false, vars = { on = false }, frames = { 2 } }
