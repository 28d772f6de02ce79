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
    demos = { "replays/village.replay", "replays/treetops.replay" },
  },
  story = {
    music = "music/title.ogg",
    pages = {
      { image = "ui/story1.png",
        text = "For a hundred years the machine in the Works sorted the post of Bramblewick. "
          .. "Last night it tasted a letter, and liked it." },
      { image = "ui/story2.png",
        text = "Wren Whistle is nine, and has never missed a delivery. She does not mean to start today." },
    },
  },
  ending = {
    music = "music/ending.ogg",
    pages = {
      { image = "ui/ending.png",
        text = "In a hundred years, nobody had ever sent the machine a letter of its own. So Wren wrote it one." },
      { image = "ui/ending.png",
        text = "It has a round of its own now. The post is always on time, and only slightly chewed." },
    },
  },
}
