-- The Count, as a bat. He circles, shows the line that he will swoop along, and then hangs there out of breath. Between
-- swoops he calls for help; at half health he swoops twice running, and on hard once more than that.
-- Beaten, he is himself again, and takes his post.

local prizes = require "lib/prizes"

local HEALTH, SWOOP_SPEED, SWOOP_TICKS = 40, 4.5, 36
local MOST_HELPERS = 6

local function is_cross(self)
  return self.health <= HEALTH / 2
end

local function arrive(self)
  self.home_x, self.home_y = self.x, self.y
  world.music("music/boss.ogg")
  world.sound("boss_roar")
  world.shake(30, 3)
  world.show_bar(self)
end

local function keep_on_map(self)
  local size = world.size
  self:nudge(math.min(math.max(self.x, 48), size.width - 48) - self.x,
             math.min(math.max(self.y, 56), size.height - 32) - self.y)
end

local function take_aim(self)
  self.aim = world.hero and world.angle(self, world.hero) or 0
  self.swoops = self.swoops + 1
  world.sound("boss_roar")
end

local function draw_line_of_attack(self)
  for along = 24 + world.tick % 4 * 4, SWOOP_SPEED * SWOOP_TICKS, 16 do
    local dx, dy = world.vector(self.aim, along)
    draw.circle(self.x + dx, self.y - 16 + dy, 3, "#de3a45")
    draw.light(self.x + dx, self.y - 16 + dy, 12)
  end
end

local function draw_stars(self)
  local part = { x = world.tick // 4 % 3 * 24, width = 24, height = 18 }
  draw.image("sprites/belfry_dizzy.png", self.x - 24, self.y - 52, { part = part, scale = 2 })
end

local function pull_up(self)
  local run = 1 + (is_cross(self) and 1 or 0) + (world.difficulty == "hard" and 1 or 0)
  if self.swoops < run then return self:set_action("screech") end
  self.swoops = 0
  self:set_action("dizzy")
end

local function call_for_help(self)
  world.sound("chirp")
  if #world.find { group = "enemy" } > MOST_HELPERS then return end
  for n = 1, (world.difficulty == "easy" and 1 or 2) + #world.heroes do
    local dx, dy = world.vector(n * 100, 28)
    local bat = world.spawn(n == 1 and is_cross(self) and "tinhat_flitter" or "flitter", self.x + dx, self.y + dy)
    if bat then bat:set_action("emerge") end
  end
end

-- More hunters land more stakes, so each counts for less.
local function wince(self, amount, source)
  world.sound("boss_hit")
  world.emit("ink_drops", self.x, self.y - 16)
  if source and source.wielder then source:kill() end
  self.wounds = self.wounds + amount
  local lost = self.wounds // math.max(#world.heroes, 1)
  self.wounds = self.wounds - lost * math.max(#world.heroes, 1)
  return lost
end

local function give_in(self)
  world.music(false)
  world.sound("boss_die")
  world.show_bar(nil)
  prizes.points(5000, self)
  for _, bat in ipairs(world.find { group = "enemy" }) do
    if bat ~= self and not bat.defeated then bat:damage(bat.health) end
  end
end

-- He comes down where he came out, which is somewhere that she can walk to.
local function tumble(self)
  self:nudge((self.home_x - self.x) / 12, (self.home_y - self.y) / 12)
  if self.action_age % 8 == 0 then world.spawn("blast", self.x + world.random(-24, 24), self.y) end
end

local function change_back(self)
  world.emit("puff", self.home_x, self.home_y - 16)
  world.emit("sparkle", self.home_x, self.home_y - 24)
  world.spawn("count_vesper", self.home_x, self.home_y)
  self:kill()
end

actor "count_flitter" {
  sheet = { image = "sprites/count_flitter.png", width = 80, height = 56, y = 6 },
  box = { width = 32, height = 32 },
  group = "enemy", health = HEALTH, defeated = "tumble", clip = "none", always_awake = true, z = 12,
  vars = { home_x = 0, home_y = 0, swoops = 0, wounds = 0 },
  frames = { 0, 1, 2, 3 }, frame_ticks = 4,
  damaged = wince,
  append = { tick = keep_on_map, draw = function(self) draw.light(self.x, self.y - 20, 56) end },
  start = "emerge",
  actions = {
    emerge = { ticks = 50, move = { y = -24 }, shootable = false, enter = arrive, next = "loom" },
    loom = { ticks = 10, think = function(self) if not world.in_cutscene then self:set_action("close_in") end end },
    close_in = { tick = { stock.chase { speed = 2, veer = 25 }, stock.go { to = "circle", within = 84 } } },
    circle = { ticks = 45, tick = stock.chase { speed = 1.75, veer = 85 }, next = "screech" },
    screech = { ticks = 28, frame_ticks = 1, enter = take_aim, draw = draw_line_of_attack, next = "swoop" },
    swoop = {
      ticks = SWOOP_TICKS, frames = { 0 },
      tick = stock.dash { speed = SWOOP_SPEED }, touch = stock.hurt, think = pull_up,
    },
    dizzy = {
      ticks = 55, frames = { 2, 1 }, frame_ticks = 9, next = "call",
      draw = draw_stars,
    },
    call = { ticks = 20, frame_ticks = 2, enter = call_for_help, next = "close_in" },
    tumble = { ticks = 70, frames = { 0, 4 }, frame_ticks = 3, enter = give_in, tick = tumble, think = change_back },
  },
}
