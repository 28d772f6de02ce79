-- A word floats up from each cherry that is taken, in a puff of crumbs.

particles "crumbs" { count = 24, colour = { "#ff4060", "#ffd040" }, speed = 3, gravity = 0.2 }

actor "word" {
  vars = { text = "" },
  ticks = 35, move = { y = -35 }, next = "remove", clip = "none",
  draw = function(self)
    draw.text(self.text, self.x, self.y, { align = "centre", outline = true, alpha = 1 - self.action_tick / 35 })
  end,
}

patch "cherry" {
  append = {
    touch = function(self)
      world.spawn("word", self.x, self.y - 48).text = "Yum!"
      world.emit("crumbs", self.x, self.y - 8)
    end,
  },
}
