-- The hunt itself: it sends out the waves, each of which gives the hunters their hearts back, and is a checkpoint.
--
-- In Tiled: place a `bat_hunt`, and a `roost` wherever bats may come out. Its `text` is said at the start. It sends the
-- waves from `first` to `last`; with `waits`, only once a hunter is in its rectangle. Then it opens the `gate` that it
-- links to, or else brings out the Count at the marker `lair`, or else wins the level.

-- A flight is `count` bats from one roost, `gap` ticks apart. The next flight comes `pause` ticks after its last,
-- or sooner if the sky is clear.
local function flight(kind, style, count, gap, pause)
  return { kind = kind, style = style, count = count, gap = gap, pause = pause }
end

local function flock(count) return flight("flitter", "weave", count, 24, 70) end
local function file(count) return flight("flitter", "file", count, 13, 110) end
local function ring(count) return flight("flitter", "ring", count, 14, 140) end
local function big(count) return flight("big_flitter", "file", count, 60, 90) end
local function tinhats(count) return flight("tinhat_flitter", "file", count, 30, 110) end

local WAVES = {
  { flock(2), flock(3), flock(3) },
  { file(5), file(5), file(6) },
  { tinhats(2), big(1), flock(4), flock(4) },
  { ring(7), tinhats(3), file(6), ring(7) },
  { flock(4), big(2), file(6), flock(5) },
  { big(1), ring(8), tinhats(4), file(8), big(1), flock(6) },
}
local HARD_WAVES = {
  { flock(3), ring(5), flock(4) },
  { file(6), big(1), file(6), file(7) },
  { tinhats(4), ring(6), tinhats(3), big(1) },
  { ring(8), big(2), ring(8), tinhats(3) },
  { big(2), tinhats(3), big(2), ring(6) },
  { ring(8), big(2), tinhats(5), file(8), ring(8), big(1) },
}
local NEAREST_ROOST = 112 -- px: bats never come out closer to the hunter than this, if there is a choice

-- A flight is half as big again for each further hunter, and a third smaller on easy.
local function size_of(plan)
  local count = plan.count * (1 + math.max(#world.heroes, 1)) // 2
  return world.difficulty == "easy" and count - count // 3 or count
end

-- On hard, a tinhat leads each flight of flitters, and shields those behind it.
local function kind_of(plan, sent)
  return world.difficulty == "hard" and plan.kind == "flitter" and sent == 0 and "tinhat_flitter" or plan.kind
end

local function refresh_hunters()
  for _, hunter in ipairs(world.heroes) do
    if not hunter.defeated then hunter:revive() end
  end
  world.checkpoint()
end

local function sky_is_clear()
  return #world.find { group = "enemy" } == 0
end

-- One of the three nearest of those that are far enough, so that the wait for the bats is short.
local function choose_roost(self)
  local hero = world.hero or self
  local roosts = world.find { kind = "roost", near = hero }
  local too_near = #world.find { kind = "roost", near = hero, radius = NEAREST_ROOST }
  if too_near == #roosts then return roosts[#roosts] or self end
  return roosts[world.random(too_near + 1, math.min(too_near + 3, #roosts))]
end

local function brief(self)
  local hero = world.hero
  if self.waits and not (hero and math.abs(hero.x - self.x) < self.width / 2) then return end
  if self.text ~= "" then self:say(self.text) end
  self.wave = self.first - 1
  self:set_action("toll")
end

local function begin_wave(self)
  local hero = world.hero
  if not hero or hero.defeated then return self:set_action("mop_up") end
  self.wave = self.wave + 1
  world.vars.wave = self.wave
  self.flight, self.sent, self.wait = 1, 0, 0
  world.sound("wave")
  refresh_hunters()
end

local function send_bats(self)
  self.wait = self.wait - 1
  if self.wait > 0 and (self.sent > 0 or not sky_is_clear()) then return end
  local waves = world.difficulty == "hard" and HARD_WAVES or WAVES
  local plan = (waves[self.wave] or {})[self.flight]
  if not plan then return self:set_action("mop_up") end
  if self.sent == 0 then self.roost = choose_roost(self) end
  local bat = world.spawn(kind_of(plan, self.sent), self.roost.x, self.roost.y)
  if bat then
    bat.style = plan.style
    bat:set_action("emerge")
  end
  self.sent, self.wait = self.sent + 1, plan.gap
  if self.sent >= size_of(plan) then self.flight, self.sent, self.wait = self.flight + 1, 0, plan.pause end
end

local function mop_up(self)
  if sky_is_clear() then self:set_action(self.wave < self.last and "toll" or "dawn") end
end

cutscene "count_flitter_wakes" {
  { pan = "count_flitter", y = -36 },
  { wait = 25 },
  { say = "WHO has been ringing my BELLS? Some of us work NIGHTS!", who = "count_flitter" },
  { call = refresh_hunters },
}

local function finish(self)
  if not world.hero or world.hero.defeated then return end
  if self.gate then
    self.gate:set_action("sink")
  elseif self.lair then
    world.spawn("count_flitter", self.lair.x, self.lair.y)
    world.cutscene("count_flitter_wakes")
  else
    world.win()
  end
  self:set_action("over")
end

actor "bat_hunt" {
  box = "object", visible = false, clip = "none", always_awake = true,
  vars = {
    text = "", first = 1, last = #WAVES, waits = false, gate = ref(), lair = ref(),
    wave = 0, flight = 1, sent = 0, wait = 0, roost = ref(),
  },
  start = "hush",
  actions = {
    hush = { ticks = 20, think = brief },
    toll = { ticks = 50, enter = begin_wave, next = "send" },
    send = { think = send_bats },
    mop_up = { ticks = 10, think = mop_up },
    dawn = { ticks = 35, enter = stock.sound { name = "checkpoint" }, think = finish },
    over = { motion = "hold" },
  },
}

local TITLES = {
  "Evensong", "Single file", "Hard hats", "Ring o' roses", "The big ones", "All the relations",
}

hud "belfry_wave_title" {
  levels = { "belfry" },
  draw = function()
    for _, hunt in ipairs(world.find { kind = "bat_hunt" }) do
      if hunt.action == "toll" and TITLES[hunt.wave] then
        local y = 44 - math.max(7 - hunt.action_age, 0) ^ 2
        local style = { align = "centre", scale = 2, colour = "#ffb0d0", outline = true }
        draw.text(TITLES[hunt.wave], world.view.width / 2, y, style)
      end
    end
  end,
}

actor "roost" { extends = "marker" }
