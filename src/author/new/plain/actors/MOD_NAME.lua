-- Lengths are pixels, and times are ticks: 35 to the second. Saving this file changes a running `pogo play --watch`.

-- This is levels/MOD_NAME.tmx. To play it with the game's own hero, take out `hero`.
level "MOD_NAME" { title = "MOD_TITLE", hero = "MOD_NAME_hero", listed = true }

actor "MOD_NAME_hero" {
  sheet = { image = "sprites/MOD_NAME_hero.png", width = 24, height = 24 },
  box = { width = 12, height = 20 },
  group = "hero", health = 1, gravity = true, jump_velocity = 7.5, x_state = "still",
  motion = "slide_think", move = { x = 2.5 }, -- thinks on every tick, and moves the way that `x_state` says
  think = function(self)
    local held = world.held
    self.x_state = held.left == held.right and "still" or held.left and "left" or "right"
    if world.pressed.jump then self:jump() end
    self.frame = self.y_state ~= "still" and 1 or self.x_state ~= "still" and world.tick // 3 % 4 or 0
  end,
}

actor "MOD_NAME_flag" {
  sheet = { image = "sprites/MOD_NAME_flag.png", width = 24, height = 40 },
  frames = { 0, 1 }, frame_ticks = 8,
  touch = stock.win,
}

-- A creature. In Tiled, give an object this class to place one.
actor "MOD_NAME_toadstool" {
  sheet = { image = "sprites/MOD_NAME_toadstool.png", width = 24, height = 28 }, -- frames count from 0, and face right
  box = { width = 14, height = 16 }, -- what collides and touches
  gravity = true,
  vars = { squashy = true }, -- its own state, which a Tiled property of the same name can set

  -- A hook is a function, or a ready-made behaviour from `stock`. This one runs while the hero overlaps it.
  touch = function(self, hero)
    if self.squashy and hero.y_state == "falling" then
      hero.vy = -5
      self:set_action("squashed")
    else
      hero:damage(1, self)
    end
  end,

  -- It is always in one action. `walk` goes 12 px in 16 ticks, and repeats.
  start = "walk",
  actions = {
    walk = {
      ticks = 16, move = { x = 12 }, frames = { 0, 1, 2, 3 },
      react = { stock.turn_at_walls, stock.turn_at_edges },
    },
    squashed = { ticks = 105, next = "walk", frames = { 5, 6, 7 }, frame_ticks = 4, touch = false },
  },
}
