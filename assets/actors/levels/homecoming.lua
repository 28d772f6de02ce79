-- The ending: a walk through the village, past everyone whom Wren has met, to a letter of her own.

level "homecoming" { title = "Second Delivery", music = "music/ending.ogg", ending = true, results = false }

-- A line of the credits, which shows as she passes.
actor "homecoming_credit" { extends = "hint", visible = false, vars = { range = 48 } }

particles "firework" {
  count = 48, size = 3, colour = { "#ffc533", "#de3a45", "#e066b5", "#fff8ea" }, speed = 3, gravity = 0.06, life = 36,
}

actor "homecoming_fireworks" {
  visible = false, clip = "none", always_awake = true,
  motion = "step", ticks = 23,
  think = function()
    local view = world.view
    world.emit("firework", view.x + world.random(24, view.width - 24), view.y + world.random(16, 72))
  end,
}

local function all_heroes(action)
  return function()
    for _, hero in ipairs(world.heroes) do
      hero.vx = 0
      if not hero.defeated then pcall(hero.set_action, hero, action) end -- a mod's hero may lack it
    end
  end
end

local function rejoice(self)
  self:set_action("glad")
  world.sound("exit")
  for side = -2, 2 do world.emit("confetti", self.x + 40 * side - 40, self.y - 40) end
end

cutscene "homecoming" {
  { call = all_heroes("fall") },
  { pan = "self", x = -32, y = -40, async = true }, -- so that speech goes below them
  { walk = "hero", to = "self", x = -64 },
  { say = "DELIVERY. For a W. WHISTLE." },
  { say = "For me? Nobody writes to the postman.", who = "hero" },
  { call = all_heroes("offer") },
  { wait = 24 },
  { say = "\"Dear Wren. Thank you for our post. Signed, everybody.\" It has a corner missing.", who = "hero" },
  { say = "I AM DOWN TO ONE CORNER A DAY." },
  { call = rejoice },
  { call = all_heroes("cheer") },
  { wait = 70 },
  { fade = "#000000", ticks = 30 },
  { call = function() world.win() end },
}

-- The Postmonster, in its new job. Its box is as high as the level, so that there is no bouncing over it.
actor "deputy_postmonster" {
  sheet = { image = "sprites/deputy_postmonster.png", width = 96, height = 96, mirror = false },
  portrait = "sprites/deputy_postmonster_portrait.png",
  box = { width = 176, height = 320 }, clip = "none", frame_ticks = 8,
  start = "wait",
  actions = {
    wait = { frames = { 0, 1 }, touch = function() world.cutscene("homecoming") end },
    glad = { frames = { 2, 3 } },
  },
}
