-- A frog from an Aseprite export. It croaks, leaps, and blinks after each wound.

actor "frog" {
  sheet = { aseprite = "sprites/frog.json" },
  box = { width = 18, height = 14 },
  group = "enemy", gravity = true, jump_velocity = 5, health = 3, mercy_ticks = 35, defeated = "doze",
  touch = stock.hurt,
  start = "croak",
  actions = {
    croak = { frames = "croak", next = "leap" }, -- with no `ticks`, it lasts as long as its tag
    leap = {
      frames = "leap", move = { x = 2 },
      enter = function(self) self:jump() end,
      react = { stock.turn_at_walls, function(self, hit) if hit.floor then self:set_action("croak") end end },
    },
    doze = { frames = "doze", touch = false, shootable = false },
  },
}

level "frog" { title = "The Frog", listed = true }
