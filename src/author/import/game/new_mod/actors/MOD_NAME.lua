-- Lengths are pixels, and times are ticks: 35 to the second. Saving this file changes a running `pogo play --watch`.

-- This is levels/MOD_NAME.tmx. Keen wins it by walking off either side.
level "MOD_NAME" { title = "MOD_TITLE", music = "music/oasis.wav", listed = true }

-- A creature of your own: a slug that is red and twice as quick. The game's actors/slug.lua has all of its actions.
actor "MOD_NAME_slug" {
  extends = "slug",
  tint = "#ff7070",
  actions = { walk1 = { ticks = 2 }, walk2 = { ticks = 2 } },
}

-- To change a creature in every level, patch it:
-- patch "slug" { actions = { slime = { ticks = 10 } } }
