-- A level ends when Wren brings somebody their post:  local delivery = require "lib/delivery"
--
--     delivery.recipient "uncle_bob" { greeting = "The post?", lines = { "At last.", { wren = "Sign here." } } }
--
-- That defines a kind, drawn from sprites/uncle_bob.png and sprites/uncle_bob_portrait.png, and its cutscene.
-- It also takes `exit`, the name that the level is won by; `after`, more steps before the cheer; and `actor`, more keys
-- for the kind.

local delivery = {}

local REACH, APART = 40, 28 -- how near she must come, and where she then stands
local WAVE_WITHIN = 150

-- A mod's hero, or one seen from above, need not have the pose.
local function pose(hero, action)
  if not hero.defeated then pcall(hero.set_action, hero, action) end
end

local function face(self, other)
  if other.x ~= self.x then self.dir = other.x < self.x and -1 or 1 end
end

local function look_out(self)
  local hero = world.hero
  local is_near = hero and math.abs(hero.x - self.x) < WAVE_WITHIN and math.abs(hero.y - self.y) < WAVE_WITHIN / 2
  if is_near then face(self, hero) end
  self.frame = is_near and not world.in_cutscene and 2 + world.tick // 5 % 2 or nil
end

local function halt()
  for _, hero in ipairs(world.heroes) do
    hero.vx = 0
    if hero.action ~= "stand" and hero.action ~= "walk" then pose(hero, "fall") end
  end
end

local function meet(self)
  for _, hero in ipairs(world.heroes) do face(hero, self) end
end

local function hand_over(self, hero)
  pose(hero, "offer")
  self:set_action("catch")
  world.sound("throw")
end

local function draw_letter(self)
  local along = math.min(self.action_age / 16, 1)
  local x, y = self.x + self.dir * (20 - 12 * along), self.y - 14 - 80 * along * (1 - along)
  draw.sprite("letter", x, y + 6, { frame = 0, angle = 360 * along })
end

local function rejoice(self)
  self:set_action("glad")
  for _, hero in ipairs(world.heroes) do pose(hero, "cheer") end
  world.music(false)
  world.sound("exit")
end

local function throw_confetti(self)
  if self.action_age % 12 == 1 and self.action_age < 60 then
    world.emit("confetti", self.x + (self.action_age // 12 % 3 - 1) * 36, self.y - 30)
  end
end

local function steps(how, side)
  local list = { { call = halt }, { walk = "hero", to = "self", x = side * APART }, { wait = 4 }, { call = meet } }
  local function add(step) list[#list + 1] = step end
  local function say(line) add(line.wren and { say = line.wren, who = "hero" } or { say = line }) end
  if how.greeting then say(how.greeting) end
  add { call = hand_over }
  add { wait = 36 }
  for _, line in ipairs(how.lines) do say(line) end
  for _, step in ipairs(how.after or {}) do add(step) end
  add { call = rejoice }
  add { wait = 60 }
  add { call = function() world.win(how.exit) end }
  return list
end

function delivery.recipient(name)
  return function(how)
    local from_left, from_right = name .. "_from_left", name .. "_from_right"
    cutscene(from_left)(steps(how, -1))
    cutscene(from_right)(steps(how, 1))

    local function begin(self, hero)
      if not hero.defeated and world.cutscene(hero.x <= self.x and from_left or from_right) then
        self:set_action("greet")
      end
    end

    actor(name) {
      sheet = { image = "sprites/" .. name .. ".png", width = 48, height = 56 },
      portrait = "sprites/" .. name .. "_portrait.png",
      box = { width = 2 * REACH, height = 10 }, -- low, so that she is on her feet or nearly
      clip = "none", x_state = "still", z = 5,
      start = "wait",
      actions = {
        wait = { frames = { 0, 0, 0, 0, 0, 1 }, frame_ticks = 8, tick = look_out, touch = begin, used = begin },
        greet = { frames = { 0 }, tick = look_out },
        catch = { frames = { 2 }, ticks = 16, next = "read", draw = draw_letter },
        read = { frames = { 4 }, enter = stock.sound { name = "item_big" } },
        glad = { frames = { 5, 6 }, frame_ticks = 5, tick = throw_confetti },
      },
    }
    if how.actor then patch(name)(how.actor) end
  end
end

return delivery
