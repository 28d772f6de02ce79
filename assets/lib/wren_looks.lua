-- How Wren's moves look: her finer poses, and the dust that she raises. None of it changes how she plays.

local looks = {}

-- Frames of sprites/wren.png.
local LADDER, CLIMB = 41, { 42, 41, 43, 41 }
local PUSH, OFFER, SQUASH, STRETCH, PEAK, TEETER = 44, 48, 50, 51, 52, 53
local CHEER = { SQUASH, 49, 49, 40, 40 }

-- A mod's sheet may end at frame 49, with the main poses alone. Then she keeps to her action's own frames.
local function show(self, frame)
  self.frame = self.frame_count > TEETER + 1 and frame or nil
end

local function squash(self)
  return world.tick - self.looks_landed <= 2 and SQUASH or nil
end

function looks.stand(self)
  local is_on_brink = not self.ground and not world.tile(self.x + self.dir, self.y + 1)
  show(self, squash(self) or is_on_brink and TEETER + self.action_age // 4 % 2 or nil)
end

function looks.walk(self)
  local is_pushing = world.solid_at(self.x + self.dir * (self.width / 2 + 2), self.y - 14)
  show(self, is_pushing and PUSH + self.action_age // 4 % 4 or squash(self))
  if self.action_age % 6 == 1 then world.emit("scuff", self.x - self.dir * 6, self.y - 1, -60 * self.dir) end
end

function looks.jump(self)
  if self.action_age == 1 and self.vy <= -self.jump_velocity then world.emit("puff", self.x, self.y + 3) end
  show(self, self.action_age <= 5 and self.vy < -4 and STRETCH or self.vy > -1.5 and PEAK or nil)
end

function looks.fall(self)
  show(self, self.vy < 1.5 and PEAK or nil)
end

-- A trail of glitter tells a big bounce from a small one.
function looks.pogo(self)
  self.frame = self.vy < -4.5 and 12 or 13
  if self.vy < -4.5 and world.held.jump then world.emit("glint", self.x, self.y) end
end

function looks.ladder_rest(self) show(self, LADDER) end
function looks.ladder_step(self) show(self, CLIMB[self.action_age // 3 % #CLIMB + 1]) end
function looks.offer(self) show(self, OFFER) end
function looks.cheer(self) show(self, CHEER[self.action_age // 4 % #CHEER + 1]) end

function looks.hang(self)
  if self.action_age == 1 then world.emit("chips", self.x + self.dir * 9, self.y - self.height + 4) end
end

function looks.slide(self)
  if self.action_age % 3 == 0 then world.emit("glint", self.x, self.y - 18) end
end

function looks.muzzle_flash(self)
  if self.ready or self.action_age < 5 then return end
  local dx, dy = world.vector(self.aim, 20)
  draw.sprite("spark", self.x + dx, self.y - 10 + dy, { frame = math.min(self.action_age - 5, 3) })
end

function looks.die(self)
  if self.action_age > 1 then return end
  world.emit("post", self.x, self.y - 16)
  world.shake(6, 2)
end

function looks.react(self, hit)
  if hit.ceiling then world.emit("stars", self.x, self.y - self.height) end
  if hit.floor then self.looks_landed = world.tick end
end

return looks
