-- A rock that creeps up on the hero while she looks away, and plays dead when she turns round.

local function watch(self)
  local hero = world.hero
  if not hero then return end
  local unseen = (self.x - hero.x) * hero.dir < 0
  self.x_state = not unseen and "still" or hero.x < self.x and "left" or "right"
  self.frame = unseen and 4 + world.tick // 4 % 2 or 0
end

actor "rock" {
  sheet = { image = "sprites/parcelisk.png", width = 32, height = 32 },
  box = { width = 18, height = 16 },
  gravity = true,
  motion = "slide_think", move = { x = 1 }, think = watch,
  touch = function(self, hero)
    if self.x_state ~= "still" then hero:damage(1, self) end
  end,
}

level "rock" { title = "The Rock", listed = true }
