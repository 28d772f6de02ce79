"""Several players in one level: the rules of docs/players.md."""

import driver

FLOOR = "#" * 24
OPEN = ["." * 24] * 11
PIT = [*OPEN, "....h", "#" * 9]
LUA_HERO = """actor "hero" { group = "hero", box = { width = 12, height = 20 }, gravity = true, jump_velocity = 7,
  health = 1, x_state = "still", motion = "slide_think", move = { x = 3 }, vars = { keys = 0, bag = list(), air = 9 },
  think = function(self)
    self.x_state = world.held.left and "left" or world.held.right and "right" or "still"
    if world.pressed.jump then self:jump() end
    if world.pressed.fire then self.air = 0 self:kill() end
  end }
"""
DOORS = """actor "way" { box = { width = 16, height = 32 }, gesture = "enter", used = function(_, hero)
  local far = world.find { kind = "marker" }[1] hero:teleport(far.x, far.y) end }"""


def heroes(line):
    return {actor["player"]: actor for actor in line["actors"] if "player" in actor}


def is_seen(line, player):
    hero, view = heroes(line)[player], line["camera"]
    return 0 <= hero["x"] - view["x"] <= 384 and 0 <= hero["y"] - view["y"] <= 216 + 32


def play(game, buttons, players=2, *words):
    return game.trace("--players", players, *words, buttons=buttons)


class Hidden(driver.Case):
    def test_one_who_is_brought_along_shows_again(self):
        hides = """patch "hero" { vars = { shows = true }, tick = function(self)
          if world.pressed.up then self.visible = false end
          self.shows = self.visible end }"""
        trace = play(self.game(LUA_HERO + hides, [*OPEN, "....h", FLOOR * 4], h="hero"), "1 | up\n250 right\n")
        self.assertEqual([heroes(trace[tick])[2]["vars"]["shows"] for tick in (5, -1)], [False, True])


class Arena(driver.Case):
    def test_nobody_leaves_over_its_top(self):
        lua = """actor "room" { box = { width = 128, height = 64 }, clip = "none",
          enter = function(self) world.lock_camera(self) end }
          patch "hero" { tick = function(self) if world.held.up and self.y > 100 then self.vy = -3 end end }"""
        game = self.game(LUA_HERO + lua, [*OPEN, "....hr", FLOOR], h="hero", r="room")
        trace = play(game, "40 up | up\n60 up right | up left\n")
        self.assertEqual([heroes(trace[-1])[n]["x"] for n in (1, 2)], [88 + 64 - 6, 88 - 64 + 6])


class Input(driver.Case):
    def room(self):
        return self.mod("", [*OPEN, "...........h", FLOOR], h="hero")

    def test_each_column_is_one_players(self):
        trace = play(self.room(), "10 right | | left\n", 3)
        moved = [heroes(trace[-1])[n]["x"] - heroes(trace[0])[n]["x"] for n in (1, 2, 3)]
        self.assertEqual(moved, [30, 0, -30])
        self.assertEqual(len({hero["x"] for hero in heroes(trace[0]).values()}), 3)

    def test_joining_and_leaving_are_recorded(self):
        game, replay = self.room(), self.file("it.replay")
        trace = game.trace("--record", replay, buttons="5 right\n5 | | join\n5 leave | | left\n0 | join\n5 | jump\n")
        self.assertEqual([sorted(heroes(trace[tick])) for tick in (5, 6, 11, 16)], [[1], [1, 3], [3], [2, 3]])
        self.assertEqual(game.trace("--replay", replay, level=None).lines, trace.lines)

    def test_a_save_of_four_goes_on_with_two_and_back(self):
        game, four, two = self.room(), self.file("four.save"), self.file("two.save")
        play(game, "9 right | left | jump | pogo\n", 4, "--save", four)
        kept = game.trace("--load", four, level=None, buttons="1 | | | left\n")
        fewer = game.trace("--load", four, "--players", 2, "--save", two, level=None, buttons="30 left | right\n")
        more = game.trace("--load", two, "--players", 4, level=None, ticks=5)
        self.assertEqual([len(heroes(trace[-1])) for trace in (kept, fewer, more)], [4, 2, 4])

    def test_a_save_of_version_1_takes_more_players(self):
        save = next((driver.ROOT / "tests/fixtures/version1_demo").rglob("*.save"))
        text = self.pogo("run", "--game", driver.ASSETS, "--load", save, "--players", 2, "--ticks", 80, "--trace", "-")
        self.assertEqual(sorted(heroes(driver.Trace(text.stdout)[-1])), [1, 2])

    def test_mistakes_are_named(self):
        game = self.room()
        for players, text, says in [(2, "1\n1 | | left", ":2: the line has 3 columns, but the game has 2 players"),
                                    (1, "1 left |", "2 columns, but the game has 1 player."),
                                    (4, "1 | | | |", "limit of 4 players"),
                                    (2, "1 | leave\n1 | left", ":2: player 2 has buttons, but is not in the game"),
                                    (2, "1 | join", "player 2 cannot join"),
                                    (1, "1 leave", "the last player cannot leave"),
                                    (2, "| left", "starts with a whole number"),
                                    (2, "1 | lefy", 'Did you mean "left"')]:
            game.pogo("run", "test", "--players", players, "--input", self.file("in.txt", text), status=1, says=says)
        for command in "run", "play":
            for count in 0, 5, "two":
                game.pogo(command, "--players", count, status=2, says="1 to 4")
            game.pogo(command, "--players", 2, "--replay", "x", status=2, says="its own players")


class Scripts(driver.Case):
    def test_the_nearest_hero_and_its_buttons_are_seen(self):
        lua = """actor "eye" { vars = { sees = "" }, tick = function(self)
                 self.sees = world.hero.player .. tostring(world.held.left) .. #world.heroes .. tostring(self.player)
                 end }"""
        trace = play(self.mod(lua, [*OPEN, "l..........h..........r", FLOOR], h="hero", l="eye", r="eye"),
                     "20 left | right\n")
        self.assertEqual([eye["vars"]["sees"] for eye in trace.find("eye")], ["1true2nil", "2false2nil"])

    def test_the_user_is_the_hero_even_if_another_is_nearer(self):
        lua = """actor "lever" { box = { width = 80, height = 16 }, vars = { by = 0 },
                 used = function(self, user) self.by = user == world.hero and user.player or -1 end }"""
        trace = play(self.mod(lua, [*OPEN, "..........hl", FLOOR], h="hero", l="lever"), "3 | up\n")
        self.assertEqual(trace.column("lever", "by")[-1], 2)

    def test_a_mods_own_variable_named_player_wins(self):
        lua = 'patch "hero" { vars = { player = "me" }, append = { tick = function(s) s.player = s.player.."!" end } }'
        hero = heroes(play(self.mod(lua, PIT, h="hero"), "2\n")[-1])[2]
        self.assertEqual(hero["vars"]["player"], "me!!")

    def test_further_hero_objects_are_further_players(self):
        trace = play(self.mod("", [*OPEN, "h.......h", FLOOR], h="hero"), "1\n")
        self.assertEqual([(hero["player"], hero["x"]) for hero in trace.find("hero")], [(1, 8), (2, 136)])

    def test_a_hero_that_a_script_spawns_gets_partners(self):
        lua = 'actor "egg" { enter = function(self) world.spawn("hero", self.x, self.y) end }'
        self.assertEqual(len(heroes(play(self.mod(lua, [*OPEN, "....e", FLOOR], e="egg"), "3\n", 3)[-1])), 3)

    def test_players_do_not_hurt_each_other(self):
        game = self.mod('patch "stamper" { hits = { "hero" } }', [*OPEN, "....h", FLOOR], h="hero")
        self.assertEqual(heroes(play(game, "40 | fire\n")[-1])[1]["health"], 1)

    def test_one_heros_death_is_not_everybodys(self):
        lua = 'patch "hero" { actions = { die = { append = { enter = function() world.win() end } } } }'
        game = self.mod(lua, [*OPEN, "....h....^", FLOOR], h="hero")
        self.assertEqual(play(game, "40 right |\n")[-1]["status"], "playing")

    def test_a_box_is_its_openers_for_a_second(self):
        game = self.mod('actor "talker" { box = { width = 8, height = 8 }, used = function(s) s:say("Hi") end }',
                        [*OPEN, "....ht", FLOOR], h="hero", t="talker")
        opens = "5 right\n1 up\n"
        self.assertIn("speech", play(game, opens + "5 | jump\n")[-1])
        self.assertNotIn("speech", play(game, opens + "5 jump\n")[-1])
        self.assertNotIn("speech", play(game, opens + "35\n1 | jump\n")[-1])


class Lives(driver.Case):
    def lua_game(self, lua="", row="....h", lives=3, **things):
        return self.game(LUA_HERO + lua, [*OPEN, row, FLOOR], f"game {{ vars = {{ lives = {lives} }} }}", h="hero",
                         **things)

    def test_a_death_costs_a_life_and_the_hero_comes_back_beside_a_partner(self):
        line = play(self.mod("", [*PIT[:-1], PIT[-1].ljust(24, ".")], h="hero"), "45 | right\n60\n")[-1]
        self.assertEqual((line["vars"]["lives"], heroes(line)[2]["y"], heroes(line)[2]["x"]), (2, 192, 56))

    def test_the_last_life_is_not_spent_but_a_checkpoint_brings_everyone_back(self):
        game = self.lua_game('actor "flag" { touch = function() world.checkpoint() end }', "....h....f", 1, f="flag")
        trace = play(game, "1 | fire\n200\n30 right\n")
        self.assertEqual([len(heroes(trace[tick])) for tick in (200, -1)], [1, 2])
        self.assertEqual(trace[-1]["vars"]["lives"], 1)

    def test_leaving_does_not_dodge_the_cost(self):
        trace = play(self.lua_game(), "1 | fire\n1 | leave\n2 | join\n")
        self.assertEqual((len(heroes(trace[-1])), trace[-1]["vars"]["lives"]), (2, 2))

    def test_the_level_is_lost_when_all_are_down(self):
        trace = play(self.lua_game(), "9 fire\n9 | fire\n")
        self.assertEqual((trace[-1]["status"], trace[-1]["tick"], trace[-1]["vars"]["lives"]), ("dead", 10, 3))

    def test_the_last_hero_passes_to_a_player_who_stays(self):
        trace = play(self.lua_game(lives=1), "9 fire\n9 right | leave\n")
        self.assertEqual((trace[-1]["status"], heroes(trace[-1])[1]["id"]), ("playing", heroes(trace[0])[2]["id"]))

    def test_what_a_hero_picked_up_and_references_to_it_go_to_a_partner(self):
        lua = """actor "key" { touch = function(self, hero)
                   hero.keys = hero.keys + 1 table.insert(hero.bag, "gem") self:kill() end }
                 actor "dog" { vars = { master = ref() }, enter = function(self) self.master = world.heroes[1] end,
                   tick = function(self) self.x = self.master.x end }"""
        game = self.lua_game(lua, "d...h.kk", k="key", d="dog")
        for end in "fire", "leave":
            line = play(game, f"20 right\n3 {end} |\n")[-1]
            self.assertEqual(heroes(line)[2]["vars"], {"air": 9, "bag": ["gem", "gem"], "keys": 2})


class Together(driver.Case):
    def check_seen(self, trace, most=40):
        for player in 1, 2:
            marks = "".join("." if player not in heroes(line) or is_seen(line, player) else "x" for line in trace)
            self.assertNotIn("x" * most, marks)

    def test_nobody_holds_the_other_back(self):
        game = self.mod("", [*OPEN, "....h", "#" * 150], h="hero")
        for other in "", "left", "jump", "pogo":
            for runner, line in (1, f"600 right | {other}\n"), (2, f"600 {other} | right\n"):
                trace = play(game, line)
                self.assertEqual(heroes(trace[-1])[runner]["x"] - heroes(trace[0])[runner]["x"], 1800)
                self.check_seen(trace)

    def test_going_back_over_old_ground_leads_too(self):
        trace = play(self.mod("", [*OPEN, "....h", "#" * 150], h="hero"), "400 right | right\n350 | left\n")
        self.assertEqual(heroes(trace[-1])[2]["x"], 56 + 150)
        self.check_seen(trace)

    def test_a_drop_to_new_ground_leads_and_a_slip_to_old_ground_does_not(self):
        rows = [*OPEN, "....h", "#" * 9, *["." * 24] * 30, FLOOR]
        down = play(self.mod("", rows, h="hero"), "45 | right\n150\n")
        self.assertEqual([hero["y"] for hero in heroes(down[-1]).values()], [688, 688])
        rows[-2], rows[11] = "....w.h", "....m"
        slip = play(self.mod(DOORS, rows, h="hero", w="way", m="marker"),
                    "30 right | right\n39 left | left\n40 up\n45 | right\n150\n")
        self.assertEqual([hero["y"] for hero in heroes(slip[-1]).values()], [192, 192])

    def test_a_door_takes_everyone(self):
        for gap in 8, 80:
            game = self.mod(DOORS, [*OPEN, "...hw..#" + "." * gap + "m....", "#" * (gap + 13)], h="hero", w="way",
                            m="marker")
            trace = play(game, "5 right\n40 up\n")
            self.assertTrue(all(hero["x"] > 128 for hero in heroes(trace[-1]).values()))
            self.check_seen(trace, 1)

    def test_a_gate_that_shuts_leaves_nobody_outside(self):
        for lock in "", "world.lock_camera(self)":
            lua = f"""actor "gate" {{ box = {{ width = 16, height = 192 }} }}
                      actor "trap" {{ box = {{ width = 160, height = 192 }}, touch = function(self, hero)
                        if hero.x > self.x then world.find {{ kind = "gate" }}[1].solid = true {lock} end end }}"""
            game = self.mod(lua, [*OPEN, "....h....g.....t", FLOOR], h="hero", g="gate", t="trap")
            self.assertGreater(heroes(play(game, "70 | right\n")[-1])[1]["x"], 160)

    def test_one_who_is_left_below_a_pole_is_put_on_it(self):
        game = self.mod("", ["....|".ljust(24, ".")] * 50 + ["....h", FLOOR], h="hero")
        trace = play(game, "500 up\n")
        self.assertEqual(heroes(trace[-1])[2]["action"], "pole")
        self.check_seen(trace)

    def test_one_who_misses_a_lift_is_put_on_it(self):
        lua = """actor "hoist" { box = { width = 48, height = 16 }, carrier = true, clip = "none",
                 tick = function(self) if world.hero.ground == self then self:nudge(0, -2) end end }"""
        game = self.mod(lua, ["." * 24] * 60 + ["....h", "####.l", FLOOR], h="hero", l="hoist")
        first, second = heroes(play(game, "8 right | left\n300\n")[-1]).values()
        self.assertTrue(first["y"] == second["y"] < 400)

    def test_a_cutscene_gathers_them(self):
        lua = """cutscene "hello" { { wait = 9 } }
                 actor "spot" { touch = function(self) world.cutscene("hello") self:kill() end }"""
        game = self.mod(lua, [*OPEN, "....h...#..s", FLOOR], h="hero", s="spot")
        self.assertGreater(heroes(play(game, "8 right\n9 right jump\n40 right\n")[-1])[2]["x"], 140)

    def test_a_hero_bounces_on_a_partner(self):
        game = self.mod("", [*OPEN, "....h", FLOOR], h="hero")

        def rises(buttons):
            speeds = [heroes(line)[2]["vy"] for line in play(game, "5 | right\n12 | jump\n" + buttons)]
            return [now for before, now in zip(speeds, speeds[1:]) if before > 0 > now]

        self.assertEqual((rises("99\n"), rises("99 | down\n"), rises("60 | jump\n")), ([-4], [], [-8, -8]))

    def test_everyone_comes_back_to_the_maps_entrance_and_anyone_goes_in(self):
        lua = """actor "home" { extends = "entrance", enter = function(self)
                   self.level = "village" world.hero:teleport(self.x, self.y) end }"""
        game = self.mod(lua, ["." * 60] * 5 + ["..h" + "." * 50 + "e"] + ["." * 60] * 9, h="map_wren", e="home")
        trace = play(game, "3\n1 | jump\n")
        self.assertTrue(is_seen(trace[1], 1) and is_seen(trace[1], 2))
        self.assertEqual(trace[-1]["exit"], "village")


if __name__ == "__main__":
    driver.main()
