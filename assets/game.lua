-- The game as a whole. A mod's game.lua is merged over this one, key by key.

game {
  id = "wren",
  title = "Wren Whistle and the Postmonster",
  view = { width = 384, height = 216 },
  -- From the top of the highest bounce she is whole in view, and so is the ground that she left.
  camera = { left = 176, right = 200, start_x = 176, rest_y = 160, top = 84, bottom = 160 },
  first_level = "village",

  -- These carry from level to level. `place` is where Wren last stood on the map.
  vars = { score = 0, next_life = 20000, lives = 3, ammo = 5, stamps = 0, place = "" },
  -- Each level starts these afresh, so keys do not leave it.
  level_vars = { red_key = false, yellow_key = false, green_key = false, blue_key = false },

  font = "ui/font.png", panel = "ui/panel.png", cursor = "ui/cursor.png", icon = "ui/icon.png",
  title_screen = {
    image = "ui/title.png", music = "music/title.ogg",
    layers = {
      { image = "ui/title/sky.png" },
      { image = "ui/title/clouds.png", y = 100, x = -384, drift = 0.125 },
      { image = "ui/title/clouds.png", y = 100, drift = 0.125 },
      { image = "ui/title/land.png" },
      { image = "ui/title/postmonster.png", width = 156, x = 92, y = 87, frame_ticks = 3 },
      { image = "ui/title/beetle.png", width = 32, y = 189, drift = -0.5 },
      { image = "ui/title/wren.png", x = 3, y = 27, hop = 24, hop_ticks = 24 },
      { image = "ui/title/logo.png", x = 116 },
    },
    demos = { "replays/village.replay", "replays/treetops.replay" },
  },
  story = {
    music = "music/title.ogg",
    pages = {
      { image = "ui/story1.png", text = "Last night the island's sorting machine tasted a letter, and liked it." },
      { image = "ui/story2.png",
        text = "Wren Whistle is nine, and has never missed a delivery. She does not mean to start today." },
    },
  },
  ending = {
    music = "music/ending.ogg",
    pages = {
      { image = "ui/ending.png",
        text = "It has a round of its own now. The post is always on time, and only slightly chewed." },
      { image = "ui/ending.png",
        text = "Code, pictures, words and music: the Pogo developers\nBuilt on Lua and SDL, with levels for Tiled" },
      { image = "ui/story2.png", text = "Thank you for playing. The next level is yours to make." },
    },
  },
  high_scores = {
    { name = "Miss Franks", score = 600000, note = "Postmistress. Set it in her lunch hour." },
    { name = "Mrs Thimble", score = 450000, note = "Has not mentioned the pogo stick in her loft." },
    { name = "The Postmonster", score = 320000, note = "Counts its own." },
    { name = "The Bogeyman", score = 220000, note = "Played with the light on." },
    { name = "Constable Dunn", score = 140000, note = "Proceeded in an easterly direction." },
    { name = "Mr Crust", score = 80000, note = "Stopped for the cake." },
    { name = "A small boy", score = 40000, note = "Says that he was not really trying." },
    { name = "A hen", score = 10000, note = "Nobody saw how." },
  },
}
