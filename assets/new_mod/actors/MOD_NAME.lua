-- Save this file while `pogo play --watch` runs, and the game changes at once.
-- Lengths are pixels, and times are ticks: 35 to the second. All mods share one set of names, so yours start alike.

-- The map is levels/MOD_NAME.tmx. `listed` gives it an entrance on the world map.
level "MOD_NAME" { title = "MOD_TITLE", music = "music/meadow.ogg", listed = true }

-- A toadstool that walks, and every few steps stops to hop. A Tiled object of this class places one.
actor "MOD_NAME_toadstool" {
  -- The picture is cut into frames of this size, numbered from 0. They face right.
  sheet = { image = "sprites/MOD_NAME_toadstool.png", width = 24, height = 28 },
  box = { width = 14, height = 18 }, -- the part that collides
  gravity = true, jump_velocity = 4,

  group = "enemy",                  -- the hero's shots hit this group
  health = 1, defeated = "stunned", -- the action that it takes when its health is gone
  touch = stock.hurt,               -- `stock` holds ready-made behaviours

  -- All that it remembers. A Tiled property of the same name sets one for a single toadstool.
  vars = { hop_after = 4, steps = 0 },

  -- It is always in one action. `motion` says when the action thinks, moves and ends.
  start = "walk",
  actions = {
    walk = {
      motion = "slide", ticks = 16, move = { x = 12 }, frames = { 0, 1, 2, 3 }, -- glides, then thinks, then repeats
      react = { stock.turn_at_walls, stock.turn_at_edges },
      think = function(self)
        self.steps = self.steps + 1
        if self.steps >= self.hop_after then self:set_action("hop") end
      end,
    },
    hop = {
      motion = "hold", frames = { 4 }, -- thinks once, and lasts until a hook changes the action
      think = function(self)
        self.steps = 0
        self:jump()
        world.sound("bounce")
      end,
      react = function(self, hit)
        if hit.floor then self:set_action("walk") end
      end,
    },
    stunned = {
      motion = "hold", frames = { 5, 6, 7 }, frame_ticks = 4,
      think = stock.stunned, touch = false, -- it hurts no more
    },
  },
}
