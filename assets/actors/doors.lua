-- Locked doors with their key holders, doorways between places, and gates.

local prompt = require "lib/prompt"

local function rumble(self)
  world.sound("door")
  world.emit("chips", self.x, self.y - self.height + 4)
  world.shake(10, 1)
end

for _, colour in ipairs { "red", "yellow", "green", "blue" } do
  local key, door = colour .. "_key", "door_" .. colour

  -- A wall, three tiles high, until its holder or a switch uses it.
  actor(door) {
    sheet = { image = "sprites/" .. door .. ".png", width = 16, height = 48, mirror = false },
    solid = true, motion = "hold",
    start = "shut",
    actions = {
      shut = { frames = { 0 }, used = stock.go { to = "opening" } },
      opening = {
        motion = "slide", ticks = 15, frames = { 1, 2, 3 }, next = "open",
        enter = rumble,
      },
      open = { frames = { 4 }, think = function(self) self.solid = false end },
    },
  }

  -- Standing here with the key spends it, with no button. Left unlinked, `door` is the nearest of this colour.
  actor("holder_" .. colour) {
    sheet = { image = "sprites/holder_" .. colour .. ".png", width = 16, height = 24, mirror = false },
    gesture = "unlock", motion = "hold",
    vars = { door = ref() },
    start = "empty",
    actions = {
      empty = {
        frames = { 0 },
        touch = function(self, hero)
          if world.vars[key] and (hero.action == "stand" or hero.action == "walk") and hero.y_state == "still" then
            hero.hero_target = self
            hero:set_action("approach")
          end
        end,
        used = function(self)
          if not world.vars[key] then return world.sound("error") end
          world.vars[key] = false
          world.sound("key")
          world.emit("sparkle", self.x, self.y - 16)
          self:set_action("filled")
          local opens = self.door or world.find { kind = door, near = self }[1]
          if opens then opens:use(self) end
        end,
      },
      filled = { frames = { 1 } },
    },
  }
end

-- Up takes the hero to the doorway that `to` links to. If that one has no link of its own, it leads back.
actor "doorway" {
  sheet = { image = "sprites/doorway.png", width = 32, height = 48, mirror = false },
  box = { width = 16, height = 40 },
  gesture = "enter", z = -1,
  vars = { to = ref() },
  draw = prompt.up,
  used = function(self, hero)
    local far = self.to
    if not far then return end
    if far.kind == self.kind and not far.to then far.to = self end
    hero:teleport(far.x, far.y)
    world.sound("doorway")
    world.emit("puff", far.x, far.y)
  end,
}

-- Bars of any size, drawn as a rectangle in Tiled. Each use by a switch or a script shuts or opens them.
local function set_gate(self)
  self.solid, self.visible = self.shut, self.shut
end

actor "arena_gate" {
  sheet = { image = "sprites/arena_gate.png", width = 16, height = 16, mirror = false },
  box = "object", always_awake = true,
  vars = { shut = false },
  enter = set_gate,
  used = function(self, user)
    if user == world.hero then return end
    self.shut = not self.shut
    set_gate(self)
    world.sound("gate")
    world.emit("puff", self.x, self.y)
  end,
}
