-- A character who asks a question when the hero presses up, and a counter of its own on the HUD.

game { vars = { riddles = 0 } }

hud "riddles" { icon = "sprites/hud_wave.png", anchor = "top_left" }

actor "riddler" {
  sheet = { image = "sprites/rammy.png", width = 40, height = 32 },
  box = { width = 32, height = 18 },
  gravity = true,
  vars = { solved = false },
  tick = stock.face_hero,
  used = function(self)
    world.sound("talk")
    if self.solved then return self:say("That was the only one I know.") end
    self:say("What goes round the world, yet stays in its corner?", { "A snail", "A stamp", "A sulk" })
  end,
  answered = function(self, choice)
    self.solved = choice == 2
    if self.solved then world.vars.riddles = world.vars.riddles + 1 end
    self:say(self.solved and "Right!" or "Baa. Think again.")
  end,
}

level "quiz" { title = "The Riddler", listed = true }
