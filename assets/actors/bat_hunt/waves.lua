-- The hunt itself: it sends out the waves, and wins the level when the last is dust.
--
-- In Tiled: place one `bat_hunt` anywhere, and a `roost` wherever bats may come out.
-- Its `text` is said at the start.
-- Each wave gives the hunter her hearts back, and is a checkpoint.

-- A flight is `count` bats from one roost, `gap` ticks apart. The next flight comes `pause` ticks after its last,
-- or sooner if the sky is clear.
local function flight(kind, style, count, gap, pause)
  return { kind = kind, style = style, count = count, gap = gap, pause = pause }
end

local function flock(count) return flight("flitter", "weave", count, 24, 70) end
local function file(count) return flight("flitter", "file", count, 13, 110) end
local function ring(count) return flight("flitter", "ring", count, 14, 140) end
local function big(count) return flight("big_flitter", "file", count, 60, 90) end

local WAVES = {
  { flock(2), flock(3), flock(3) },
  { file(5), file(5), file(6) },
  { big(1), flock(4), flock(4) },
  { ring(7), file(6), ring(7) },
  { flock(4), big(2), file(6), flock(5) },
  { big(1), ring(8), big(1), file(8), big(1), flock(6) },
}
local NEAREST_ROOST = 112 -- px: bats never come out closer to the hunter than this, if there is a choice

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
  if self.text ~= "" then self:say(self.text) end
end

local function begin_wave(self)
  local hero = world.hero
  if not hero or hero.defeated then return self:set_action("over") end
  world.vars.wave = world.vars.wave + 1
  self.flight, self.sent, self.wait = 1, 0, 0
  hero:revive()
  world.sound("wave")
  if world.difficulty ~= "hard" then world.checkpoint() end
end

local function send_bats(self)
  self.wait = self.wait - 1
  if self.wait > 0 and (self.sent > 0 or not sky_is_clear()) then return end
  local plan = WAVES[world.vars.wave][self.flight]
  if not plan then return self:set_action("mop_up") end
  if self.sent == 0 then self.roost = choose_roost(self) end
  local bat = world.spawn(plan.kind, self.roost.x, self.roost.y)
  if bat then
    bat.style = plan.style
    bat:set_action("emerge")
  end
  self.sent, self.wait = self.sent + 1, plan.gap
  if self.sent == plan.count then self.flight, self.sent, self.wait = self.flight + 1, 0, plan.pause end
end

local function mop_up(self)
  if sky_is_clear() then self:set_action(world.vars.wave < #WAVES and "toll" or "dawn") end
end

local function win()
  if world.hero and not world.hero.defeated then world.win() end
end

actor "bat_hunt" {
  box = "object", visible = false, clip = "none", always_awake = true,
  vars = { text = "", flight = 1, sent = 0, wait = 0, roost = ref() },
  start = "hush",
  actions = {
    hush = { ticks = 20, think = brief, next = "toll" },
    toll = { ticks = 50, enter = begin_wave, next = "send" },
    send = { think = send_bats },
    mop_up = { ticks = 10, think = mop_up },
    dawn = { ticks = 50, enter = stock.sound { name = "exit" }, think = win, next = "over" },
    over = { motion = "hold" },
  },
}

actor "roost" { extends = "marker" }
