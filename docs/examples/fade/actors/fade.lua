-- Each level opens out of white, and a death shakes the view and fades it to dark red.

patch "hero" {
  append = {
    tick = function()
      if world.tick == 1 then
        world.fade("#ffffff", 0)
        world.fade(nil, 35)
      end
    end,
  },
  actions = {
    die = {
      append = {
        enter = function()
          world.shake(10, 6)
          world.fade("#400000", 35)
        end,
      },
    },
  },
}
