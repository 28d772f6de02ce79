-- The grotto is dark, but for the hero's lantern and the glow of the moths.

patch.level "grotto" { darkness = 0.95, darkness_colour = "#000820" }

patch "hero" { draw = function(self) draw.light(self.x, self.y - 16, 72 + 2 * math.sin(world.tick / 3)) end }
patch "glowmoth" { draw = function(self) draw.light(self.x, self.y - 8, 40, "#c0ff80") end }
