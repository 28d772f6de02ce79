-- A boss in three phases, with a health bar and an arena that locks. In Tiled, draw a `lair` rectangle over the arena
-- and an `arena_gate` at each way out, and place the `ogre` inside.

local function work_gates(self)
  for _, gate in ipairs(world.find { kind = "arena_gate" }) do gate:use(self) end
end

actor "lair" { box = "object", visible = false, clip = "none", always_awake = true }

-- It walks, then spits, then leaps. Each phase lasts for two wounds.
local PHASES = { "walk", "spit", "leap" }

actor "ogre" {
  sheet = { image = "sprites/postmonster.png", width = 96, height = 96 },
  box = { width = 52, height = 80 },
  group = "enemy", gravity = true, jump_velocity = 7, health = 6, defeated = "beaten",
  weapon = "spittle",
  touch = stock.hurt,
  damaged = function(self, amount)
    local phase = PHASES[(8 - self.health + amount) // 2]
    if phase and phase ~= self.action then self:set_action(phase) end
  end,
  start = "sleep",
  actions = {
    sleep = { frames = { 18 }, shootable = false, tick = stock.go { to = "roar", within = 170 } },
    roar = {
      ticks = 35, frames = { 4, 5 }, shootable = false, next = "walk",
      enter = function(self)
        work_gates(self)
        world.lock_camera(world.find { kind = "lair", near = self }[1])
        world.show_bar(self)
        world.sound("boss_roar")
      end,
    },
    walk = { tick = stock.chase { speed = 0.5 }, frames = { 2, 0, 3, 0 }, frame_ticks = 6 },
    spit = { ticks = 50, frames = { 0, 4, 4, 5 }, think = stock.shoot_at_hero { range = 0 } },
    leap = {
      tick = { stock.hop, stock.chase { speed = 1 } }, frames = { 7 },
      react = function(_, hit)
        if hit.floor then world.shake(6) end
      end,
    },
    beaten = {
      motion = "hold", frames = { 15, 16, 17 }, frame_ticks = 4, touch = false,
      think = function(self)
        work_gates(self)
        world.lock_camera(nil)
        world.show_bar(nil)
      end,
    },
  },
}

weapon "spittle" { shot = "gob", speed = 3, muzzle = { y = -46, reach = 24 }, hits = { "hero" }, sound = "throw" }

actor "gob" {
  sheet = { image = "sprites/clod.png", width = 10, height = 10 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 2,
}

level "boss" { title = "The Ogre", listed = true }
