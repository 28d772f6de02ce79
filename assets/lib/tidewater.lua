-- What everything in or on the water asks:  local sea = require "lib/tidewater"

local sea = {}

-- How far under the surface of the nearest `tidewater` the actor's feet are. It is below 0 in the air, and far below in
-- a level with no water. The kind needs the variable `sea = ref()`.
function sea.depth(self)
  self.sea = self.sea or world.find { kind = "tidewater", near = self }[1]
  local water = self.sea
  if not water or math.abs(self.x - water.x) > water.width / 2 then return -4096 end
  return self.y - (water.y - water.height + water.ebb)
end

function sea.clamp(value, most)
  return math.max(-most, math.min(most, value))
end

function sea.splash(x, y)
  world.emit("splash", x, y)
  world.sound("splash")
end

return sea
