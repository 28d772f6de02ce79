-- An old ram comes to meet the hero, shows her the way out, and gives her shots.

actor "elder" {
  sheet = { image = "sprites/rammy.png", width = 40, height = 32 },
  portrait = "sprites/elder_portrait.png",
  box = { width = 26, height = 18 },
  gravity = true,
  start = "stand",
  actions = {
    stand = {},
    walk = { ticks = 16, move = { x = 24 }, frames = { 0, 1, 2, 3 } },
  },
  vars = { met = false },
  tick = function(self)
    if not self.met and world.hero and self.x - world.hero.x < 160 then self.met = world.cutscene("welcome") end
  end,
}

cutscene "welcome" {
  { call = function() world.music("music/ending.ogg") end },
  { walk = "hero", to = "clearing", async = true },
  { walk = "elder", to = "clearing", x = 40 },
  { say = "A postie! We have not had one since the bridge fell." },
  { pan = "exit" },
  { say = "That is your way. Take these, and mind how you go." },
  { fade = "#ffffff", ticks = 8 },
  { call = function() world.vars.ammo = world.vars.ammo + 5 end },
  { fade = false },
  { call = function() world.music() end },
}

level "cutscene" { title = "The Elder", music = "music/meadow.ogg", listed = true }
