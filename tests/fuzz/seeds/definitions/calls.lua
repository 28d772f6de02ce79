game { spare_actors = 8 }
actor "hero" {
  group = "hero", health = 9, vars = { text = "a", other = ref() },
  tick = function(self)
    self.other = world.spawn("mote", self.x + 3, 20) or world.find({ near = self, radius = 40, kind = "mote" })[1]
    self.vx, self.vy = world.vector(world.angle(self, { 1, 2 }) + world.random(-5, 5), 2)
    self:nudge(1, 2)
    self.box = { width = 7, height = 9 }
    world.set_tile(40, 8, world.tile_at(3, 50), "ground")
    world.set_layer("ground", world.tick % 2 == 0)
    world.lock_camera(self.other)
    world.shake(3)
    local words = { ("%5.2f %s %d"):format(1.5 ^ 2, "a b", 3):rep(2, ","):find("(%d+)%.(%w-)%f[%s]%b  ", 1) }
    table.insert(words, 1, (("x y"):gsub("[^%s]", "%0%0", 2)):sub(1, -2):upper())
    table.sort(words, function(a, b) return tostring(a) < tostring(b) end)
    self.text = table.concat(table.move(words, 1, 2, 2), " ", 1, 2) .. select(2, table.unpack(words, 1, 3))
  end,
}
actor "mote" {
  ticks = 4, next = "remove", frames = { 0, 1 },
  enter = function(self) self:teleport(5, 6) self.aim, self.z, self.flash, self.solid = 45, 1, 2, true end,
  touch = function(self, other) other:damage(0, self) self.x, self.width = 30, 20 end,
}
