"""What the solver can get through. Each search is bounded by ticks, so it goes the same way on every machine."""

import os
import re

import driver

SEEDS = range(int(os.environ.get("SOLVER_SEEDS", 1)))

# A hero seen from above, who owes nothing to the demo.
OVERHEAD = """
weapon "sling" { shot = "stone", speed = 6, delay = 8, lifetime = 40, hits = { "enemy" } }
actor "stone" { box = { width = 6, height = 6 } }
actor "hero" {
  box = { width = 12, height = 12 }, group = "hero", health = 2, weapon = "sling",
  tick = function(self)
    local held = world.held
    local dx, dy = (held.right and 2 or 0) - (held.left and 2 or 0), (held.down and 2 or 0) - (held.up and 2 or 0)
    self:nudge(dx, dy)
    if dx ~= 0 or dy ~= 0 then self.aim = world.angle({ 0, 0 }, { dx, dy }) end
    if held.fire then self:fire() end
  end,
}
actor "goal" { touch = stock.win }
"""


def hall(*rows):
    """Walls and a roof around the rows."""
    width = max(map(len, rows))
    return ["#" * (width + 2), *("#" + row.ljust(width, ".") + "#" for row in rows), "#" * (width + 2)]


class Solving(driver.Case):
    def solve(self, game, ticks=200_000):
        """Checks that each seed's replay wins. Returns the last one's trace."""
        for seed in SEEDS:
            replay = self.file("route.replay")
            game.pogo("solve", "test", "-o", replay, "--ticks", ticks, "--seed", seed)
            trace = game.trace("--replay", replay, level=None)
            self.assertEqual(trace[-1]["status"], "won")
        return trace

    def demo(self, rows, lua="", **things):
        return self.mod(lua, rows, h="hero", e="exit", **things)


class Moves(Solving):
    def test_climbs_a_pole(self):
        trace = self.solve(self.demo(hall("...|....", "...|....", "...|...e", "...|.###", *["...|...."] * 14,
                                          "h..|....")))
        self.assertIn("pole_up", trace.column("hero", "action"))

    def test_gets_off_the_pogo_to_catch_a_high_ledge(self):
        trace = self.solve(self.demo(hall(*["." * 16] * 3, "..............e.", *["............####"] * 8,
                                          ".h..........####")))
        self.assertLessEqual({"pogo", "hang"}, set(trace.column("hero", "action")))

    def test_waits_for_a_slow_platform_and_rides_it(self):
        lua = """actor "raft" {
          box = { width = 32, height = 8 }, carrier = true, clip = "none", always_awake = true,
          tick = function(self) self:nudge(world.tick // 640 % 2 == 0 and -1 or 1, 0) end,
        }"""
        rows = hall(*["." * 52] * 3, ".h" + "." * 48 + "e.", "####" + "." * 42 + "r.####", "####" + "^" * 44 + "####")
        self.assertGreater(len(self.solve(self.demo(rows, lua, r="raft"))), 1200)

    def test_takes_the_straight_way_across_an_empty_room(self):
        trace = self.solve(self.demo(hall(*["." * 62] * 9, "h" + "." * 60 + "e")))
        self.assertLess(len(trace), 1.1 * 60 * 16 / 3)


class Machinery(Solving):
    def test_fetches_two_keys_in_turn(self):
        rows = hall("....#" + "." * 50 + "#....", "", "", "y...R..r....h".ljust(41) + "k..........o..Y..e.")
        self.solve(self.demo(rows, k="key_red", r="holder_red", R="door_red", y="key_yellow", o="holder_yellow",
                             Y="door_yellow"))

    def test_goes_through_a_doorway(self):
        lua = 'patch "doorway" { enter = function(self) self.to = world.find { name = "far" }[1] end }'
        rows = hall(*["..........#......."] * 3, "h......d..#.f....e")
        self.solve(self.demo(rows, lua, d="doorway", f={"kind": "doorway", "name": "far"}))

    def test_finds_the_one_setting_of_five_switches_that_opens_a_wall(self):
        lua = """actor "lock" { always_awake = true, solid = true, box = { width = 16, height = 64 },
          tick = function(self)
            local code = ""
            for _, s in ipairs(world.find { kind = "switch" }) do code = code .. (s.on and "1" or "0") end
            self.solid = code ~= "10110"
          end }"""
        self.solve(self.demo(hall(*["." * 36] * 3, "h...s....s....s....s....s......l...e"), lua, s="switch", l="lock"))

    def test_notices_a_change_that_only_the_tiles_show(self):
        lua = """actor "plate" { touch = function() for y = 24, 56, 16 do world.set_tile(936, y, nil) end end }"""
        self.solve(self.demo(hall(*["." * 57 + "#..."] * 2, "p" + "." * 39 + "h" + "." * 16 + "#..e"), lua, p="plate"))

    def test_answers_a_question_rightly(self):
        lua = """actor "guard" {
          used = function(self) self:say("Halt.") self:say("Password?", { "fish", "pie", "cake", "stamp" }) end,
          answered = function(_, choice) if choice == 4 then world.win() else world.hero:kill() end end }"""
        self.solve(self.demo(hall("." * 12, "." * 12, "h.........g."), lua, g="guard"))

    def test_collects_enough_to_pay_a_toll(self):
        lua = """actor "toll" { touch = function() if world.vars.stamps >= 24 then world.win() end end }"""
        rows = hall("." * 48, "." * 48, "..s..." * 8, "..=..." * 8, "." * 48, "....s." * 8, "." * 48,
                    "t" + "..s.." * 8 + "......h")
        self.solve(self.demo(rows, lua, s="stamp", t="toll"))

    def test_saves_its_shots_for_a_distant_target(self):
        lua = """actor "bell" { group = "enemy", health = 5, defeated = "rung", start = "hang",
          actions = { hang = {}, rung = { enter = function() world.win() end } } }"""
        self.solve(self.demo(hall(*["." * 120] * 4, "." * 119 + "b", "h"), lua, b="bell"), 1_500_000)

    def test_is_not_drowned_by_timers_and_fidgets(self):
        lua = """actor "fidget" { always_awake = true, vars = { age = 0, mood = 1 },
          tick = function(self)
            self.age = self.age + 1
            if world.random(1, 30) == 1 then self.mood = world.random(1, 3) end
            world.vars.score = world.vars.score + 1
          end }"""
        rows = hall("f.f.f.f.f.f.f.f." + "." * 59 + "#...", "", "", "k" + "." * 40 + "h" + "." * 30 + "r..R..e")
        self.solve(self.demo(rows, lua, f="fidget", k="key_red", r="holder_red", R="door_red"))


class Fights(Solving):
    def test_beats_a_boss_that_is_seldom_open(self):
        lua = OVERHEAD + """
        weapon "spit" { shot = "stone", speed = 2, delay = 25, hits = { "hero" } }
        actor "boss" {
          box = { width = 32, height = 32 }, group = "enemy", health = 10, weapon = "spit", touch = stock.hurt,
          start = "shut", defeated = "beaten",
          actions = {
            shut = { ticks = 250, next = "open", shootable = false,
                     tick = function(self) self:fire(world.angle(self, world.hero)) end },
            open = { ticks = 30, next = "shut" },
            beaten = { enter = function() world.win() end },
          },
        }"""
        rows = hall(*[""] * 5, "h..............b....", *[""] * 5)
        self.solve(self.game(lua, rows, h="hero", b="boss"), 300_000)

    def test_clears_waves_from_above(self):
        lua = OVERHEAD + """
        actor "bat" { box = { width = 12, height = 12 }, group = "enemy", health = 1, clip = "none",
          always_awake = true, touch = stock.hurt,
          tick = function(self) self:nudge(world.vector(world.angle(self, world.hero), 1)) end }
        actor "night" { always_awake = true, vars = { wave = 0 },
          tick = function(self)
            if world.tick % 16 > 0 or #world.find { kind = "bat" } > 0 then return end
            self.wave = self.wave + 1
            if self.wave > 6 then return world.win() end
            for _ = 1, 2 + self.wave do world.spawn("bat", world.random(0, 1) * 340 + 20, world.random(30, 220)) end
          end }"""
        rows = hall("n", *["." * 22] * 6, "..........h", *[""] * 6)
        self.solve(self.game(lua, rows, h="hero", n="night"), 100_000)

    def test_walks_a_maze_from_above(self):
        rows = hall("h.#.......#...", "..#.#####.#.#.", "#.#.#...#...#.", "#...#.#.#####.", "#####.#.......",
                    "g.....########")
        self.solve(self.game(OVERHEAD, rows, h="hero", g="goal"))


class Command(Solving):
    SEALED = hall(*["......#..."] * 3, "h..c..#c.e")
    TWO_EXITS = hall(*["." * 30] * 3, "s" + "." * 24 + "h...e")

    def test_gives_up_without_claiming_more_and_writes_only_the_map(self):
        replay, picture = self.file("route.replay"), self.file("map.png")
        done = self.demo(self.SEALED, c="cherry").pogo("solve", "test", "--ticks", 20_000, "-o", replay, "--map",
                                                       picture, status=1)
        self.assertIn("gave up", done.stdout)
        self.assertNotIn("impossible", done.stdout + done.stderr)
        self.assertEqual(re.findall("Never reached: (.*)", done.stdout), ["cherry at 136, 80"])
        self.assertFalse(replay.exists())
        self.assertEqual(int.from_bytes(picture.read_bytes()[16:20], "big"), 12 * 16)

    def test_goes_on_for_pickups_only_when_asked(self):
        game = self.demo(hall(*["." * 200] * 3, "eh" + "." * 197 + "c"), c="cherry")
        self.assertIn("0 of 1 pickups", game.pogo("solve", "test", "--ticks", 500_000).stdout)
        self.assertIn("1 of 1 pickups", game.pogo("solve", "test", "--ticks", 500_000, "--pickups").stdout)

    def test_takes_the_exit_that_is_asked_for(self):
        game, replay = self.demo(self.TWO_EXITS, s="secret_exit"), self.file("route.replay")
        for name, stored in (("secret", "secret"), ("ordinary", "")):
            game.pogo("solve", "test", "--exit", name, "--ticks", 200_000, "-o", replay)
            self.assertEqual(game.trace("--replay", replay, level=None)[-1]["exit"], stored)

    def test_names_the_exits_that_it_found_instead(self):
        done = self.demo(self.TWO_EXITS, s="secret_exit").pogo("solve", "test", "--exit", "secert", "--ticks", 100_000,
                                                               status=1)
        self.assertIn('It did reach the exit "secret".', done.stdout)

    def test_plays_the_difficulty_that_is_asked_for(self):
        game = self.demo(hall(*["." * 9] * 2, "h...d...e"), d={"kind": "door_red", "difficulty": "hard"})
        game.pogo("solve", "test", "--ticks", 20_000)
        game.pogo("solve", "test", "--ticks", 20_000, "--difficulty", "hard", status=1)

    def test_finds_the_same_route_with_any_number_of_threads(self):
        game, routes = self.demo(self.TWO_EXITS, s="secret_exit"), []
        for flags in (["--threads", 1], ["--threads", 3], ["--threads", 3, "--seed", 1]):
            replay = self.file("route.replay")
            game.pogo("solve", "test", "--exit", "secret", "--ticks", 100_000, "-o", replay, *flags)
            routes.append(game.trace("--replay", replay, level=None).column("hero", "y"))
        self.assertEqual(routes[0], routes[1])
        self.assertNotEqual(routes[1], routes[2])

    def test_reports_a_hook_that_fails_on_some_route(self):
        game = self.demo(hall("", "", "h....b....e"), 'actor "bug" {\n touch = function() error("ouch") end }', b="bug")
        game.pogo("solve", "test", "--ticks", 50_000, status=1, says=["test.lua:2", "ouch", "hero near"])

    def test_refuses_a_level_with_no_hero(self):
        self.demo(hall("..e")).pogo("solve", "test", status=1, says="no hero")

    def test_leaves_a_file_of_another_sort_alone(self):
        notes = self.file("notes.txt", "mine")
        self.demo(self.TWO_EXITS, s="exit").pogo("solve", "test", "-o", notes, status=1, says="notes.txt")
        self.assertEqual(notes.read_text(), "mine")


if __name__ == "__main__":
    driver.main()
