local galaxy = require "lib/galaxy"

local routines = {}

routines.open = {}

actor "gem_door" {
  box = "object", visible = false,
  start = "open1",
  actions = galaxy.actions(routines, {
    -- Imported actions: gem_door
  }),
}

actor "door" { box = "object", visible = false, vars = { target = ref() } }
actor "switch" { box = "object", visible = false, vars = { target = ref() } }
actor "bridge_switch" { box = "object", visible = false, vars = { target = ref() } }
actor "gem_lock" { box = "object", visible = false, vars = { target = ref(), gem = "red" } }
actor "place" { box = "object", visible = false }
