-- Keen in the air: jumping, falling and the pogo stick.
local controls = require "lib/keen/controls"
local ground = require "lib/keen/ground"
local ledge = require "lib/keen/ledge"
local moves = require "lib/keen/moves"

local routines = {}

local BOUNCE_SPEED, BOUNCE_BOOST = 6, 12
local LAZY_START_SPEED = 5.5 -- of a start on the stick without jump held
local FREE_BOOST = 4 -- the last ticks of a bounce's boost need no button
local POGO_STEER = 0.125

routines.air = {
  keys = function(action, name)
    return {
      think = function(self)
        if moves.stands(self) then return ground.resume(self) end
        local dx, dy = controls.direction()
        moves.fly(self, dx)
        if moves.try_shoot(self, moves.AIR_SHOTS, dy) or moves.try_pole(self, dy) then return end
        if controls.take(self, "pogo") then
          self.boost = 0
          self:set_action("pogo3")
        elseif action.after and (self.vy > 0 or name == "jump1" and self.boost == 0) then
          self:set_action(action.after)
        end
      end,
    }
  end,
}

-- He cannot steer while he shoots.
function routines.gravity(self)
  moves.weigh(self)
end

local function bump(self, hit)
  if not hit.ceiling then return end
  self.boost = 0
  world.sound("bump")
end

routines.air_react = {
  keys = function(action)
    local has_free_hands = action.think == "air"
    return {
      react = function(self, hit)
        bump(self, hit)
        if hit.floor then
          self.vx = 0
          world.sound("land")
        elseif has_free_hands and (hit.left or hit.right) then
          ledge.try_catch(self, hit.left and -1 or 1)
        end
      end,
    }
  end,
}

-- ---- The pogo stick ----

local function ride(self)
  local dx, dy = controls.direction()
  self.wants_jump = false -- on the stick, it acts by being held
  moves.weigh(self, self.boost > 0 and (world.held.jump or self.boost <= FREE_BOOST))
  self.boost = math.max(self.boost - 1, 0)
  moves.steer(self, dx * POGO_STEER)
  if self.vx ~= 0 then self.dir = self.vx < 0 and -1 or 1 end
  if not moves.try_shoot(self, moves.AIR_SHOTS, dy) and controls.take(self, "pogo") then moves.fall(self) end
end

-- The second tick of a start from the ground.
function routines.bounce(self)
  self.vy, self.boost = world.held.jump and -BOUNCE_SPEED or -LAZY_START_SPEED, BOUNCE_BOOST - 1
  ride(self)
end

routines.pogo = {
  keys = function(action)
    return {
      camera = "free",
      think = function(self)
        if moves.stands(self) then
          self.vy, self.boost = -BOUNCE_SPEED, BOUNCE_BOOST
          world.sound("pogo")
          self:set_action("pogo2")
        elseif action.after and self.boost == 0 then
          self:set_action(action.after)
        end
        ride(self)
      end,
    }
  end,
}

routines.pogo_react = bump

return { routines = routines }
