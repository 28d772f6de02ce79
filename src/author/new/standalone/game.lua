-- The game as a whole. Lengths are pixels, and times are ticks: 35 to the second.

game {
  id = "GAME_ID", -- names the folder of its players' saves, so keep it once the game is out
  title = "MOD_TITLE",
  view = { width = 320, height = 200 },
  first_level = "rooftops",

  vars = { sparks = 0 }, -- `world.vars`, which carry from level to level
  score_var = "sparks",

  icon = "ui/icon.png", panel = "ui/panel.png", cursor = "ui/flame.png",
  title_screen = { image = "ui/title.png", show_title = true, music = "music/lullaby.mod" },
  story = {
    pages = {
      { image = "ui/title.png",
        text = "The lighthouse has gone out, and the boats are still at sea. Wick is only a small candle. "
          .. "That will have to do." },
    },
  },
  ending = {
    music = "music/lullaby.mod",
    pages = {
      { image = "ui/ending.png", text = "Every boat came home. Nobody ever called Wick small again." },
    },
  },
}

-- Each is the map of that name in levels/. Winning one leads to its `next`.
level "rooftops" { title = "The Rooftops", music = "music/lullaby.mod", next = "lighthouse" }
level "lighthouse" {
  title = "The Lighthouse", music = "music/lullaby.mod", ending = true,
  darkness = 0.8, darkness_colour = "#1b1429", -- but for where a `draw` hook calls draw.light
}
