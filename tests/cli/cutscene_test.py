"""Cutscenes, portraits and music, from outside. tests/ui/drawing_test.c has what the window does with them."""

import driver

ROWS = ["." * 80] * 12 + [".h......e..w".ljust(70, ".") + "x", "#" * 80]
CAST = """game { vars = { n = 0 } }
actor "host" { gravity = true, start = "stand", vars = { met = false }, portrait = "sprites/hud_heart.png",
  actions = { stand = {}, walk = { ticks = 2, move = { x = 3 } }, hop = {} },
  tick = function(self) self.met = self.met or world.cutscene("c") end,
  answered = function(self, choice) world.vars.n = choice end }
actor "wasp" { gravity = true, tick = function(self) self.vx = world.random(-1, 1) end }
"""
STORY = """{ call = function() world.music("music/cave.ogg") end },
{ walk = "hero", x = 40, async = true }, { walk = "self", to = "hero", x = 70 }, { say = "One" },
{ say = "Two", who = "hero", portrait = "sprites/hud_ammo.png" }, { pan = "exit", ticks = 10 }, { wait = 5 },
{ fade = "#ff0000", ticks = 4 }, { call = function() world.vars.n = world.random(1, 1000) end }, { fade = false }"""
READING = "1 jump\n1\n"


def without(state, *keys):
    return {key: value for key, value in state.items() if key not in keys}


class Cutscenes(driver.Case):
    def stage(self, steps, more="", rows=ROWS):
        """The steps start on line 7."""
        return self.mod(f'{CAST}cutscene "c" {{ {steps} }}\n{more}', rows, h="hero", w="wasp", x="exit",
                        e={"kind": "host", "name": "ada"})

    def last_tick(self, trace):
        return max(line["tick"] for line in trace if "cutscene" in line)

    def test_steps_follow_one_another_and_the_buttons_come_back(self):
        trace = self.stage(STORY).trace(buttons="60 left\n1 jump\n1\n1 jump\n100 left\n")
        self.assertEqual([line.get("speech") for line in trace[59:65]], ["One", "One", "Two", "Two", None, None])
        self.assertEqual((trace.find("hero", 60)[0]["x"], trace.find("ada", 60)[0]["x"]), (63, 91))
        self.assertEqual([trace.find("ada", tick)[0]["action"] for tick in (10, 60)], ["walk", "stand"])
        self.assertEqual(trace.column("ada", "x")[10] - trace.column("ada", "x")[11], 1.5)
        self.assertEqual([trace[tick]["camera"]["x"] > 850 for tick in (66, 72, 95, 135)], [False, True, True, False])
        end = self.last_tick(trace)
        self.assertEqual(end, 63 + 10 + 5 + 4 + 18 + 35)
        self.assertEqual((trace[end]["camera"]["x"], trace[end]["music"]), (0, "music/cave.ogg"))
        self.assertEqual(trace.column("hero", "x")[end:end + 2], [63, 60])

    def test_skipping_comes_to_the_same_as_watching(self):
        game = self.stage(STORY)
        watched, skipped = (game.trace(buttons=keys, ticks=200) for keys in ("60\n" + READING * 2, "3\n1 alt\n"))
        watched, skipped = (without(trace[self.last_tick(trace)], "tick", "hash") for trace in (watched, skipped))
        self.assertEqual(watched, skipped)
        self.assertGreater(skipped["vars"]["n"], 0)

    def test_a_question_stops_a_skip_and_some_cannot_be_skipped(self):
        asking = self.stage('{ call = function(self) self:say("Which?", { "A", "B" }) end }, { say = "So." }')
        trace = asking.trace(buttons="1\n1 alt\n20\n1 down\n1 jump\n3\n")
        self.assertEqual((trace[22]["speech"], trace[-1]["vars"]["n"], trace[-1].get("cutscene")), ("Which?", 2, None))
        firm = self.stage('skippable = false, steps = { { say = "Hear me." } }')
        self.assertEqual(firm.trace(buttons="3\n1 alt\n9\n")[-1]["speech"], "Hear me.")

    def test_a_save_on_any_tick_and_a_replay_go_on_alike(self):
        game, save, replay = self.stage(STORY), self.file("it.save"), self.file("it.replay")
        keys = ["\n"] * 34 + ["jump\n", "\n", "alt\n"] + ["\n"] * 80
        whole = game.trace("--record", replay, buttons="1 " + "1 ".join(keys))
        self.assertEqual(game.trace("--replay", replay, level=None).lines, whole.lines)
        for tick in (1, 2, 9, 33, 35, 37, 42, 54, 90):
            game.trace("--save", save, buttons="1 " + "1 ".join(keys[:tick]))
            rest = game.trace("--load", save, level=None, buttons="1 " + "1 ".join(keys[tick:]))
            self.assertEqual(rest.lines, whole[tick:])

    def test_a_save_in_a_cutscene_that_has_changed_restarts_the_level(self):
        game, save = self.stage("{ wait = 50 }"), self.file("it.save")
        game.trace("--save", save, ticks=5)
        game.write("actors/more.lua", 'patch "c" { steps = { { wait = 1 }, { wait = 1 } } }')
        game.pogo("run", "--load", save, "--ticks", 1, says='the cutscene "c" has changed')

    def test_a_portrait_is_shown_and_saved(self):
        def shot(game, *words):
            path = self.file("shot.png")
            game.pogo("run", *words, "--screenshot", path)
            return path.read_bytes()
        steps = ['{ say = "A" }', '{ say = "A", who = "wasp" }', '{ say = "A", portrait = "sprites/hud_ammo.png" }',
                 '{ call = function(self) self:say("A", nil, "sprites/hud_ammo.png") end }']
        games, save = [self.stage(step) for step in steps], self.file("it.save")
        shots = [shot(game, "test", "--ticks", 3, "--save", save) for game in games]
        self.assertEqual((len(set(shots)), shots[2]), (3, shots[3]))
        self.assertEqual(shot(games[3], "--load", save, "--ticks", 0), shots[3])

    def test_the_box_hides_neither_the_hero_nor_a_tall_speaker(self):
        def shot(height):
            path = self.file("shot.png")
            self.mod(f"""actor "giant" {{
              box = {{ width = 16, height = 80 }}, enter = function(self) self:say("Fee, fie") end,
              draw = function(self) draw.rect(self.x, self.y - {height}, 2, 2, "#ff00ff") end,
            }}""", [*[""] * 11, ".h........g", "#" * 30], h="hero", g="giant").pogo(
                "run", "test", "--ticks", 2, "--screenshot", path)
            return path.read_bytes()
        heights = [*range(8, 81, 12), 999]
        self.assertEqual(len({shot(height) for height in heights}), len(heights))

    def test_a_save_outlives_its_portrait_and_its_tune(self):
        game, save = self.stage(STORY.replace("music/cave", "own").replace("sprites/hud_ammo", "own")), self.file("s")
        files = game.write("own.ogg", ""), game.write("own.png", driver.plain_png(4, 4))
        self.assertEqual(game.trace("--save", save, buttons="60\n1 jump\n")[-1]["music"], "own.ogg")
        for path in files:
            path.unlink()
        game.write("actors/test.lua", f'{CAST}cutscene "c" {{ {STORY} }}')
        loaded = game.trace("--load", save, "--screenshot", self.file("shot.png"), level=None, ticks=1)[-1]
        self.assertEqual((loaded["speech"], loaded.get("music")), ("Two", None))

    def test_only_its_own_steps_hurt_the_hero(self):
        biting = 'patch "wasp" { append = { tick = function() if world.in_cutscene then world.hero:damage() end end } }'
        trace = self.stage("{ wait = 9 }, { call = function(_, hero) hero:damage() end }", biting).trace(ticks=12)
        self.assertEqual(trace.column("hero", "health").index(0), 11)

    def test_a_walk_gives_up_at_a_wall_and_passes_over_one_who_is_gone(self):
        walled = ROWS[:12] + [".h.#....e..w", "#" * 80]
        steps = '{ walk = "hero", to = "ada" }, { call = function(self) self:kill() end }, { wait = 1 },' \
                '{ walk = "ada", x = 9 }, { pan = "ada" , ticks = 0 }, { walk = "wasp", to = "ada" }'
        self.assertIn(self.last_tick(self.stage(steps, rows=walled).trace(ticks=99)), range(40, 50))

    def test_a_win_waits_and_a_step_can_play_another(self):
        steps = '{ call = function() world.win() world.cutscene("d") end }, { say = "Never" }'
        trace = self.stage(steps, 'cutscene "d" { { pan = "exit", ticks = 5 } }').trace(ticks=99)
        self.assertEqual([line.get("cutscene") for line in trace], [None, "c"] + ["d"] * 6 + [None])
        self.assertEqual(trace[-1]["status"], "won")
        endless = self.stage('{ call = function() world.cutscene("c") end }')
        self.assertEqual(endless.trace(ticks=9)[-1]["cutscene"], "c")

    def test_a_win_is_not_put_off_by_a_hook_that_would_play_it_again(self):
        game = self.game('actor "hero" { tick = function() world.cutscene("c") end }'
                         'cutscene "c" { { wait = 3 }, { call = function() world.win() end } }', ["h"], h="hero")
        self.assertEqual(game.trace(ticks=20)[-1]["status"], "won")

    def test_the_solver_gets_through_a_long_one_and_the_checker_sees_its_win(self):
        game = self.game('actor "hero" { tick = function() world.cutscene("c") end } cutscene "c" { skippable = false,'
                         'steps = { { wait = 1500 }, { say = "Bye" }, { call = function() world.win() end } } }'
                         'level "test" { ending = true }', ["h"], h="hero")
        self.assertEqual(game.pogo("check").stderr, "")
        replay = self.file("it.replay")
        game.pogo("solve", "test", "--ticks", 300000, "-o", replay)
        self.assertEqual(game.trace("--replay", replay, level=None)[-1]["status"], "won")

    def test_mistakes_have_their_line(self):
        mistakes = {
            '{ wlak = "hero" }': 'Did you mean "walk"?', "{ ticks = 3 }": "does nothing",
            '{ wait = 3, say = "A" }': "a step of its own", '{ say = "A", ticks = 3 }': "does not take that key",
            '{ walk = "hero" }': "Say where", '{ walk = "hero", x = 3, speed = 1 }': "its own moves",
            "{ call = stock.hop }": "works only as", '{ fade = "red" }': '"#rrggbb"', '"Hello"': "must be a table",
            '{ say = "A", portrait = "sprites/hud_hart.png" }': "hud_heart", '{ say = ("A"):rep(1025) }': "1024 bytes",
            '{ pan = "adda" }': 'Did you mean "ada"?',
            '{ walk = "ada", x = 9, action = "run" }': 'no action named "run"',
            "{ call = function() error('Oh') end }": 'of a cutscene "c"', "{ wait = 1 }, " * 1025: "limit of 1024",
            "{ call = function() world.music('music/cvae.ogg') end }": "cave.ogg",
            "{ call = function() world.music('game.lua') end }": "is not music",
            "{ call = function() world.cutscene('cc') end }": 'Did you mean "c"?',
        }
        for steps, message in mistakes.items():
            with self.subTest(steps[:60]):
                self.stage(steps).pogo("run", "test", "--ticks", 3, status=1, says=["test.lua:7: ", message])

    def test_the_checker_reads_what_is_never_played(self):
        game = self.game('actor "hero" { used = function() world.cutscene("cc")\nworld.music("no.ogg") end }\n'
                         'cutscene "c" { { pan = "nobody" },\n{ walk = "self", x = 1, action = "rnu" },\n'
                         "{ call = function() world.vars.none = 1 end } }", ["h"], h="hero")
        game.pogo("check", status=1, says=["test.lua:1: ", '"cc"', "no.ogg", "test.lua:3: no level has all",
                                           'test.lua:4: no action is named "rnu"', "test.lua:5: no variable"])

    def test_a_mods_own_name_wins(self):
        game = self.game('cutscene = cutscene or {} cutscene.n = 4 actor "a" { vars = { n = 0 },'
                         "enter = function(self) self.n = cutscene.n end }", ["a"], a="a")
        self.assertEqual(game.trace(ticks=1).column("a", "n")[1], 4)

    def test_the_example(self):
        trace = self.mod("-- nothing").trace("--mod", driver.ROOT / "docs/examples/cutscene", level="cutscene",
                                             buttons="30 right\n1 alt\n330 right\n")
        met = trace[self.last_tick(trace)]
        self.assertEqual((met["vars"]["ammo"] - trace[0]["vars"]["ammo"], trace[-1]["status"]), (5, "won"))
        self.assertEqual(trace.find("elder")[0]["x"], 184)


driver.main()
