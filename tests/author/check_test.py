"""pogo check: what it finds, and what it must not complain of."""

import re
import shutil
import zipfile

import driver

HERO = """actor "hero" { box = { width = 12, height = 14 },
  group = "hero", gravity = true, health = 1, x_state = "still",
  motion = "slide_think", move = { x = 2 },
  think = function(self) self.x_state = world.held.right and "right" or "still" end }
actor "exit" { touch = stock.win }
"""
ROOM = ["#..........#", "#.h......e.#", "############"]
LISTED = 'level "test" { listed = true }'
FAR = 60  # cells at which an actor sleeps


class Checking(driver.Case):
    def world(self, lua="", rows=ROOM, **things):
        game = self.game(lua, rows, **{"h": "hero", "e": "exit", **things})
        game.write("actors/base.lua", HERO)
        return game

    def mod(self, *args, **things):
        """With short tunes in place of the demo's, which take most of a check's time."""
        mod = super().mod(*args, **things)
        for tune in (driver.ASSETS / "music").iterdir():
            mod.write(f"music/{tune.name}", (driver.ASSETS / "sounds" / "jump.wav").read_bytes())
        return mod

    def passes(self, game):
        self.assertEqual(game.pogo("check").stderr, "")

    def fails(self, game, *says):
        return game.pogo("check", status=1, says=says)

    def warns(self, game, *says):
        game.pogo("check", says=["warning", *says])


class Whole(Checking):
    def test_a_clean_game_gets_one_line(self):
        done = self.world('print("loading")').pogo("check")
        self.assertEqual((done.stdout, done.stderr), ("Checked 2 kinds, 1 level and 0 replays: no problems.\n", ""))

    def test_problems_of_every_sort_come_in_one_run(self):
        game = self.world('actor "a" { gravty = true }\nlocal n = 0\nactor "b" { think = function() n = n + 1 end }\n'
                          'actor "c" { tick = function() local t; t.x = 1 end }', ["h.w"], w="wrom")
        game.level("closed", ["h", "#"], h="hero")
        game.write("levels/cut.tmx", "<map")
        done = self.fails(game, "test.lua:1", "test.lua:3", "test.lua:4", "wrom", "closed.tmx", "cut.tmx")
        self.assertIn("6 errors, 0 warnings", done.stdout)

    def test_a_bad_variable_is_not_reported_again_where_it_is_used(self):
        done = self.fails(self.world('actor "a" { vars = { n = {} }, think = function(self) self.n = 1 end }'))
        self.assertIn("1 error,", done.stdout)

    def test_a_name_that_an_error_only_quotes_is_still_checked(self):
        game = self.world('actor "a" { health = "a.stpes b", used = function(self)\nself.stpes = 1 end }')
        self.fails(game, "test.lua:1", "test.lua:2")

    def test_damaged_media(self):
        game = self.world('level "test" { music = "music/tune.ogg" }')
        game.write("music/tune.ogg", "not music")
        game.write("sounds/ping.wav", "not a sound")
        game.write("sprites/cut.png", driver.plain_png(64, 64)[:-40])
        self.fails(game, "tune.ogg", "ping.wav", "cut.png")

    def test_whatever_will_not_play_or_draw(self):
        music = (driver.ASSETS / "music" / "map.ogg").read_bytes()
        game = self.world("""level "test" { music = "music/level.ogg" }
            game { font = "ui/font.png", panel = "ui/panel.png", title_screen = { music = "music/title.ogg" },
                   story = { music = "music/story.ogg" }, ending = { music = "music/ending.ogg" } }""")
        sounds = ["music/level.ogg", "music/title.ogg", "music/story.ogg", "music/ending.ogg", "sounds/cut.ogg"]
        for name in sounds:
            game.write(name, music[:900])
        for name in ("font", "panel"):
            game.write(f"ui/{name}.png", driver.plain_png(7, 2))
        self.assertIn("7 errors", self.fails(game, *sounds, "font.png", "panel.png").stdout)

    def test_files_that_were_saved_in_the_wrong_folder(self):
        game = self.world('require "shared"')
        for name in ("shared.lua", "lib/spare.lua", "stray.lua", "actor/near.lua", "cave.tmx"):
            game.write(name, "")
        done = game.pogo("check", says=["stray.lua", "near.lua", "cave.tmx"])
        self.assertIn("3 warnings", done.stdout)

    def test_a_mod_may_be_named_with_no_flag(self):
        self.world().pogo("check", self.file("game.lua", "game { titel = 1 }").parent, status=1, says="titel")

    def test_wrong_letter_case(self):
        game = self.world('actor "a" { sheet = { image = "sprites/A.png" } }')
        game.write("sprites/a.png", driver.plain_png(8, 8))
        self.warns(game, "test.lua:1", "letter case")

    def test_frames_outside_a_sheet(self):
        for how in ("frames = { 2 }", "tick = function(self) self.frame = 2 end"):
            game = self.world('actor "a" { sheet = { image = "a.png", width = 8 }, ' + how + " }")
            game.write("a.png", driver.plain_png(16, 8))
            self.fails(game, "test.lua:1", "frame")


class Walls(Checking):
    def test_a_hero_in_a_wall_is_an_error(self):
        game = self.world('patch "hero" { box = { height = 30 } }', ["####", ".h.e", "####"])
        self.fails(game, "test.tmx:", "hero starts inside a wall")

    def test_a_creature_in_a_wall_is_a_warning_unless_it_is_not_clipped(self):
        lua, rows = 'actor "a" { box = { height = 30 }, gravity = true, clip = "%s" }', ["#####", "h.a.e", "#####"]
        self.warns(self.world(lua % "all", rows, a="a"), "this a starts inside a wall")
        self.passes(self.world(lua % "none", rows, a="a"))

    def test_an_overlap_of_a_pixel_or_two_is_let_through(self):
        self.passes(self.world('patch "hero" { box = { width = 20 } }', ["#h.e", "####"]))


class Winning(Checking):
    def with_boss(self, lua, **properties):
        return self.world(lua, ["h...b", "#####"], b={"kind": "boss", **properties})

    def test_a_level_with_no_way_to_win(self):
        self.fails(self.with_boss('actor "boss" { touch = function(self) world.spawn("boss", 0, 0) end }'),
                   "test.tmx:", "no way to win", 'class "exit"')

    def test_the_demo_s_own_kinds_do_not_hide_it(self):
        mod = self.mod(rows=["......", "......", "h.c.t.", "######"], h="hero", c="cherry", t="trundle")
        self.fails(mod, "no way to win")

    def test_an_exit_that_one_difficulty_lacks(self):
        self.fails(self.world(e={"kind": "exit", "difficulty": "easy, normal"}), "win this level on hard")

    def test_every_way_of_winning_is_seen(self):
        ways = ["used = function() world.win() end",
                "used = function() rules.finish() end",
                "used = function() finish_globally() end",
                'used = function() world[verb]() end',
                'used = function(self) self:become("exit") end',
                'used = function(self) world.spawn("ex" .. self.tail, 0, 0) end',
                'used = function(self) world.spawn(("EXIT"):lower(), 0, 0) end',
                'used = function(self) world.spawn(prizes[1], 0, 0) end',
                'used = stock.spawn { kind = "egg" }',
                'weapon = "gun"']
        for way in ways:
            with self.subTest(way):
                self.passes(self.with_boss(f"""
                    local rules, verb, prizes = {{}}, "win", {{ "exit" }}
                    function rules.finish() world.win() end
                    function finish_globally() world.win() end
                    actor "egg" {{ think = stock.spawn {{ kind = "exit" }} }}
                    actor "dart" {{ impact = stock.win }}
                    weapon "gun" {{ shot = "dart", speed = 1, hits = {{ "hero" }} }}
                    actor "boss" {{ vars = {{ tail = "it" }}, {way} }}"""))

    def test_a_kind_that_the_map_names(self):
        lua = 'actor "boss" { vars = { drop = "boss" }, used = function(self) world.spawn(self.drop, 0, 0) end }'
        self.passes(self.with_boss(lua, drop="exit"))
        self.fails(self.with_boss(lua), "no way to win")

    def test_a_level_needs_no_hero_unless_the_game_has_one(self):
        self.passes(self.game('actor "a" {}', ["a", "#"], a="a"))
        self.warns(self.world(rows=["e", "#"]), "no hero")

    def test_a_broken_exit_is_not_also_a_missing_one(self):
        done = self.fails(self.with_boss('actor "boss" { tuoch = stock.win }'), "tuoch")
        self.assertNotIn("no way", done.stderr)

    def test_a_script_that_stops_may_have_lost_the_way_to_win(self):
        lua = 'actor "boss" { touch = function() end }\nerror("stop")\npatch "boss" { used = stock.win }'
        self.assertNotIn("no way", self.fails(self.with_boss(lua), "test.lua:2").stderr)

    def test_an_entrance_to_no_level(self):
        game = self.world('actor "door" { touch = function(self) world.win(self.name) end }')
        game.level("map", ["h..d.f", "######"], h="hero", d={"kind": "door", "name": "tset"},
                   f={"kind": "door", "name": "other"})
        self.fails(game, "map.tmx", '"tset"', 'Did you mean "test"?', '"other"')


class Endless(Checking):
    def endless(self, lua=""):
        game = self.game(lua, ["h..", "###"], h="hero")
        game.write("actors/base.lua", HERO.replace("touch = stock.win", ""))
        return game

    def test_a_game_in_which_nothing_can_win_needs_no_way_to(self):
        self.passes(self.endless())

    def test_its_replays_need_only_match(self):
        game = self.endless()
        (game.path / "replays").mkdir()
        game.pogo("run", "test", "--input", self.file("i", "9 right"), "--record", game.path / "replays" / "a")
        self.passes(game)
        game.write("actors/fast.lua", 'patch "hero" { move = { x = 3 } }')
        self.fails(game, "replays/a")

    def test_whatever_follows_a_win_shows_that_one_was_meant(self):
        for lua in ('level "test" { ending = true }', 'level "test" { next = "test" }',
                    'actor "a" { used = stock.win }',
                    'game { ending = { pages = { { text = "The end" } } } }'):
            with self.subTest(lua):
                self.fails(self.endless(lua), "no way to win")


class Routes(Checking):
    DOOR = 'actor "door" { vars = { to = "" }, touch = function(self) %s end }\n'

    def unreached(self, game):
        return re.findall(r'leads to the level "(\w+)"', game.pogo("check").stderr)

    def chain(self, lua, door="exit"):
        game = self.world('game { first_level = "test" }\n' + lua, e=door)
        for name in ("cave1", "cave2"):
            game.level(name, ROOM, h="hero", e="exit")
        return game

    def test_next(self):
        self.warns(self.chain(""), "cave1.tmx", 'next = "cave1"')
        self.assertEqual(self.unreached(self.chain('level "cave1" { next = "cave2" }')), ["cave1", "cave2"])
        self.assertEqual(self.unreached(self.chain('level "test" { next = "cave2" }')), ["cave1"])
        self.passes(self.chain('level "test" { next = "cave2" } level "cave2" { next = "cave1" }'))

    def test_exits(self):
        for code, door, left in [('world.win("cave1")', {}, ["cave2"]),
                                 ("world.win(self)", {"name": "cave2"}, ["cave1"]),
                                 ("world.win(self.to)", {"to": "cave2"}, ["cave1"]), ('world.win("cave" .. 1)', {}, []),
                                 ('world.win(("cave%d"):format(1))', {}, [])]:
            with self.subTest(code):
                self.assertEqual(self.unreached(self.chain(self.DOOR % code, {"kind": "door", **door})), left)

    def test_a_world_map_leads_to_its_entrances(self):
        game = self.chain(self.DOOR % "world.win(self.name)" + 'level "cave1" { next = "test", listed = true }')
        game.level("map", ROOM, h="hero", e={"kind": "door", "name": "cave2"})
        self.assertEqual(self.unreached(game), ["cave1", "test"])
        game.level("map", ROOM, h="hero", e={"kind": "door", "name": "cave1"})
        self.assertEqual(self.unreached(game), ["cave2"])

    def test_a_level_for_the_demo_must_be_listed(self):
        mod = self.mod("", ["....", "....", ".h.e", "####"], h="hero", e="exit")
        self.warns(mod, 'leads to the level "test"', "listed = true")


class Folders(Checking):
    def test_a_whole_game_is_checked_alone(self):
        self.assertEqual(self.pogo("check", self.world().path).stdout,
                         "Checked 2 kinds, 1 level and 0 replays: no problems.\n")

    def test_a_broken_game_is_still_a_game(self):
        game = self.world('actor "a" { gravty = 1 }', ["h.c.e", "#####"], c="cherry")
        done = self.pogo("check", game.path, status=1, says=["gravty", "cherry"])
        self.assertIn("3 kinds, 1 level", done.stdout)

    def test_a_mod_with_settings_and_a_level_is_still_a_mod(self):
        mod = self.mod(LISTED + ' actor "a" { gravty = 1 }', ["....", "....", ".h.e", "####"], h="hero", e="exit")
        mod.write("game.lua", "game { vars = { shells = 0 } }")
        self.assertIn("1 error, 0 warnings", self.pogo("check", mod.path, status=1, says="gravty").stdout)

    def test_a_zipped_game_with_a_mod_over_it(self):
        archive = shutil.make_archive(self.file("game"), "zip", self.world().path)
        mod = self.file("game.lua", 'actor "a" {}').parent
        self.assertIn("3 kinds", self.pogo("check", archive, "--mod", mod).stdout)


MACHINERY = """
patch "hero" { move = { x = 0.25 }, start = "stand",
  actions = { stand = {}, press = { next = "stand" }, enter = { next = "stand" } },
  tick = function(self) for _, switch in ipairs(world.find { kind = "switch" }) do
    if world.pressed.up and self.x == switch.x then switch:use(self) end end end }
actor "marker" { clip = "none" }
actor "bridge" { vars = { on = true }, used = function(self) self.on = not self.on end }
actor "lift" { carrier = true, clip = "none", tick = stock.follow_path }
actor "switch" { gesture = "press", vars = { target = ref(), targets = "", layer = "" },
  draw = function() if world.hero then draw.text("Up", world.hero.x, world.hero.y) end end,
  used = function(self)
    world.spawn("marker", self.x, self.y)
    if self.target then self.target:use(self) end
    for _, thing in ipairs(self.targets == "" and {} or world.find { name = self.targets }) do thing:use(self) end
    if self.layer ~= "" then world.set_layer(self.layer, true) end
  end }
actor "doorway" { gesture = "enter", vars = { to = ref() },
  used = function(self, hero) if self.to then hero:teleport(self.to.x, self.to.y) end end }
actor "catapult" { gesture = "press", vars = { at = ref() },
  used = function(self, hero) if self.at then hero:teleport(self.at.x, self.at.y) self.at:use(self) end end }
actor "door" { used = function(self) self:kill() end }
actor "holder" { vars = { door = ref() },
  used = function(self) for _, door in ipairs(self.door and { self.door } or world.find { kind = "door" }) do
    door:use(self) end end }
"""


class Links(Checking):
    """A link is given as an object's id, which counts from 1 along the rows: the hero is 1 and `a` is 2."""

    def linked(self, **levels):
        """One game, with a level for each pair of objects."""
        chain = "".join(f'level "{a}" {{ next = "{b}" }}' for a, b in zip(levels, list(levels)[1:]))
        mod = self.world(MACHINERY + chain, None)
        for name, (a, b) in levels.items():
            mod.level(name, ["." * 12] * 3 + [".h..a..b..e.", "#" * 12], h="hero", e="exit", a=a, b=b)
        return mod

    def assert_lines(self, text, **expected):
        for name, says in expected.items():
            self.assertRegex(text, rf"(?m)^(?=.*/{name}\.tmx:\d).*{says}")

    def test_good_links(self):
        self.passes(self.linked(a=({"kind": "switch", "target": 3}, "bridge"),
                                b=({"kind": "doorway", "to": 3}, "doorway"), c=("holder", "door"),
                                d=({"kind": "catapult", "at": 3}, "marker")))

    def test_links_to_what_is_not_there(self):
        mod = self.linked(a=({"kind": "switch", "target": 99}, "marker"),
                          b=({"kind": "switch", "layer": "gruond"}, "marker"))
        self.assert_lines(self.fails(mod).stderr, a="no object 99", b="gruond")

    def test_links_that_do_nothing(self):
        mod = self.linked(a=({"kind": "switch", "target": 3}, "marker"), b=({"kind": "doorway", "to": 2}, "marker"),
                          c=("doorway", "marker"), d=("lift", "marker"),
                          e=({"kind": "switch", "target": 3}, {"kind": "bridge", "difficulty": "hard"}),
                          f=({"kind": "switch", "targets": "brige"}, "bridge"))
        self.assert_lines(mod.pogo("check").stderr, a="no `used` hook", b="links to itself", c='links to nothing.*"to"',
                          d="no path", e="on easy", f='Did you mean "bridge"')


class DryRuns(Checking):
    FAULT = "local t; t.x = 1"

    def test_every_hook_of_every_action_of_a_kind_that_is_not_placed(self):
        for hook in ("enter", "tick", "think", "react", "touch", "damaged", "impact", "used"):
            with self.subTest(hook):
                self.fails(self.world(f"""actor "a" {{ start = "wait", actions = {{ wait = {{}},
                    rare = {{ ticks = 9999, {hook} = function(self) {self.FAULT} end }} }} }}"""), "test.lua:2", "rare")

    def test_a_sleeper_that_fails_for_want_of_a_link(self):
        lua = 'actor "a" { vars = { mate = ref() }, think = function(self) self.vx = self.mate.vx end }'
        self.fails(self.world(lua, ["he" + "." * FAR + "a", "#" * (FAR + 3)], a="a"), "test.lua:1", "test.tmx:")
        self.passes(self.world(lua))

    def test_a_hook_that_fails_on_the_variables_that_it_starts_with(self):
        self.fails(self.world('actor "a" { vars = { hits = 0, worth = 5 }, damaged = function(self)\n'
                              "self.hits = self.hits + self.worth.x end }"), "test.lua:2")

    def test_a_variable_that_nothing_changes_excuses_no_failure(self):
        lua = """actor "a" { vars = { speed = 2 }, start = "wait", actions = { wait = { %s },
            rare = { think = function(self) self.vx = ({ 1 })[self.speed] + 0 end } } }"""
        self.fails(self.world(lua % ""), "test.lua:2")
        self.passes(self.world(lua % "used = function(self) self.speed = 1 end"))

    def test_a_failure_that_only_sounds_like_a_certain_one_is_not_taken_for_it(self):
        self.passes(self.world("""actor "a" { vars = { mate = ref() },
            used = function(self) assert(self.mate, 'read-only: nobody named "x"') end }"""))

    def test_a_placed_creature_is_wounded_to_its_last_phase(self):
        lua = """actor "a" { health = 90, vars = { mate = ref() },
            damaged = function(self) if self.health < 20 then self.vx = self.mate.vx end end }"""
        self.fails(self.world(lua, ["h.a.e", "#####"], a="a"), "test.lua:2", "wounding")
        self.passes(self.world(lua, ["h.a.e", "#####"], a={"kind": "a", "mate": 1}))

    def test_a_failure_is_told_once(self):
        done = self.fails(self.world('actor "a" { tick = function(self) self.stpes = 1 end }', ["hea.a"], a="a"))
        self.assertEqual(done.stderr.count("stpes"), 1)

    def test_a_hook_that_never_ends(self):
        self.fails(self.world('actor "a" { used = function() while true do end end }'), "test.lua:1")

    def test_hidden_state(self):
        for code in ("n = n + 1", "list[1] = 1", "total = 1", "if world.tick == 99999 then n = 1 end"):
            with self.subTest(code):
                self.fails(self.world(f'local n, list = 0, {{}}\nactor "a" {{ used = function() {code} end }}'),
                           "test.lua:2", "`vars`")

    def test_wrong_names_on_a_line_that_no_dry_run_reaches(self):
        for code, meant in [("self.stpes = 1", "steps"), ('self:set_action("idel")', "idle"), ("self:jmup()", "jump"),
                            ('world.spawn("exti", self.x + 1, 2)', "exit"), ('self:become("exti")', "exit"),
                            ('world.sound("pign")', "ping"), ("world.shkae(1)", "shake"),
                            ("world.vars.scroe = 1", "score"), ("wrold.win()", "world")]:
            with self.subTest(code):
                game = self.world('actor "a" { vars = { steps = 0 }, tick = function(self)\n'
                                  f"if world.tick == 99999 then\n{code} end end }}")
                game.write("game.lua", "game { vars = { score = 0 } }")
                game.write("sounds/ping.wav", (driver.ASSETS / "sounds" / "jump.wav").read_bytes())
                self.fails(game, "test.lua:3", f'Did you mean "{meant}"?')

    def test_states_that_play_cannot_reach_raise_no_alarm(self):
        self.passes(self.world("""
            local SPEEDS = { 1, 2 }
            actor "guest" { tick = function() if other_mod then other_mod.greet() end end }
            actor "hunter" { vars = { prey = ref(), phase = 0 }, start = "wait", actions = {
              wait = { touch = function(self, hero) self.prey, self.phase = hero, 1; self:set_action("chase") end },
              chase = { think = function(self) self.vx = self.prey.x > self.x and 1 or -1 end, next = "run" },
              run = { think = function(self) self.vx = SPEEDS[self.phase] + 0 end } } }
            actor "spark" { vars = { life = 0 }, tick = function(self) self.vy = 8 // self.life end }
            actor "seeker" { used = function(self) world.find { kind = self.name } end }
            actor "lamp" { used = function() world.set_layer("light", true) end }
            actor "dart" { impact = function(self) self.wielder.vx = 0 end }
            actor "diver" { group = "hero", vars = { air = 9 } }
            actor "bubble" { touch = function(self, diver) diver.air = 9 end }
            actor "host" { used = function(self) self:say("Tea?", { "Yes" }) end,
              answered = function(self, choice, text) assert(text == "Yes") end }
            """, ["h.a.t.e", "#######"], a="hunter", t="host"))

    def test_a_trigger_is_crossed_before_what_it_sets_up(self):
        self.passes(self.world("""
            actor "boss" { vars = { arena = ref() }, touch = function(self) self.x = self.arena.x end }
            actor "arena" { touch = function(self) world.find { kind = "boss" }[1].arena = self end }
            """, ["e.h" + "." * FAR + "t...b", "#" * (FAR + 9)], t="arena", b="boss"))


class Comparisons(Checking):
    """Each line is one that no dry run reaches."""

    def with_line(self, code):
        return self.world("""local PRIZES = { { kind = "gold" }, { kind = "tin", group = "junk" } }
            weapon "gun" { shot = "exit", speed = 1, hits = {} } actor "a" { weapon = "gun", vars = { mood = "calm" },
              touch = function(self, other) if world.tick == 99999 then
                %s
              end end }""" % code, ["h.a.e", "#####"], a="a")

    def test_a_name_that_nothing_has(self):
        for test, meant in [('other.kind == "hreo"', "hero"), ('"hreo" ~= other.kind', "hero"),
                            ('world.hero.group == "hreo"', "hero"), ('self.action == "idel"', "idle"),
                            ('self.weapon == "gnu"', "gun"), ('other.x_state == "lfet"', "left"),
                            ('self.y_state == "faling"', "falling"), ('self.last_x_state == "rihgt"', "right"),
                            ('self.clip == "nnoe"', "none"), ('world.level == "tset"', "test"),
                            ('world.difficulty == "hrad"', "hard"), ('world.finished("tset")', "test"),
                            ('world.find { kind = "exti" }', "exit"),
                            ('world.find { group = "hreo" }', "hero"), ('PRIZES[1] and other.kind == "exti"', "exit")]:
            with self.subTest(test):
                self.fails(self.with_line(f"if {test} then self.vx = 1 end"), "test.lua:4", f'Did you mean "{meant}"?')

    def test_by_way_of_a_local_and_in_an_assignment(self):
        self.warns(self.with_line('local k = other.kind; self.visible = k == "typo"'), "test.lua:4", '"typo"')
        self.warns(self.with_line('self.visible = world.find { kind = "a" .. "" } and other.kind == "typo"'), '"typo"')
        self.fails(self.with_line('self.x_state = "lfet"'), "test.lua:4", '"left"')

    def test_what_another_mod_may_define_is_only_a_warning(self):
        fields = ["other.kind", "other.group", "other.action", "other.weapon", "world.level"]
        game = self.with_line("self.visible = " + " or ".join(f'{field} == "dragon"' for field in fields))
        self.assertIn("0 errors, 5 warnings", game.pogo("check", says="another mod").stdout)
        self.fails(self.with_line('self.visible = other.x_state == "dragon"'), "test.lua:4")
        self.fails(self.with_line('if other.kind == "dragon" then self:become("dragon") end'), "test.lua:4")

    def test_a_state_that_a_variable_never_takes(self):
        code = 'if self.mood == "%s" then self.mood = "angry" end'
        self.warns(self.with_line(code % "angyr"), "test.lua:4", 'Did you mean "angry"?')
        self.warns(self.with_line(code % "clam"), 'Did you mean "calm"?')
        self.passes(self.with_line(code % "from Tiled"))

    def test_right_names_and_a_script_s_own_tables_raise_no_alarm(self):
        self.passes(self.with_line("""
            local made = { kind = self.vx > 0 and "fast" or "slow" }
            self.visible = other.kind == "hero" or other.group ~= "hero" or self.action == "idle"
              or self.weapon == "gun" or world.level == "test" or other.name == "anything" or self.mood == "calm"
              or world.finished("test") or PRIZES[1].kind == "gold" or PRIZES[2].group == "junk" or made.kind == "slow"
              or ({ kind = "size" .. 2 }).kind == "size2"
              or other.kind == "he" .. "ro"
            world.win("exit")"""))

    def test_an_exit_that_would_fail(self):
        game = self.with_line('world.win("tow")')
        game.write("game.lua", 'game { first_level = "test" } level "test" { next = "two" }\n'
                   'level "two" { ending = true }')
        game.level("two", ROOM, h="hero", e="exit")
        self.fails(game, "test.lua:4", 'Did you mean "two"?')

    def test_an_exit_that_nothing_asks_for(self):
        game = self.with_line('world.win("secret")')
        self.warns(game, "test.lua:4", '"secret"')
        door = 'actor "door" { vars = { exit = "" }, touch = function() if %s then world.win("test") end end }'
        game.write("actors/door.lua", door % 'world.finished("test", "secret")')
        game.level("map", ROOM, h="hero", e="door")
        self.passes(game)
        game.write("actors/door.lua", door % "true")
        self.warns(game, '"secret"')
        game.level("map", ROOM, h="hero", e={"kind": "door", "exit": "secret"})
        self.passes(game)


class Replays(Checking):
    def recorded(self, buttons="99 right"):
        game = self.world()
        (game.path / "replays").mkdir()
        game.pogo("run", "test", "--input", self.file("buttons.txt", buttons), "--record",
                  game.path / "replays" / "test.replay")
        return game

    def test_one_that_wins(self):
        self.assertIn("1 replay: no problems", self.recorded().pogo("check").stdout)

    def test_one_that_no_longer_wins(self):
        game = self.recorded()
        game.write("actors/slow.lua", 'patch "hero" { move = { x = 1 } }')
        self.fails(game, "replays/test.replay", "no longer wins")

    def test_one_that_never_won(self):
        self.fails(self.recorded("5 right"), "test.replay", "tick 5")

    def test_one_that_wins_but_no_longer_matches(self):
        game = self.recorded()
        game.write("actors/fast.lua", 'patch "hero" { move = { x = 3 } }')
        self.fails(game, "test.replay", "no longer matches")

    def test_an_earlier_release_cannot_vouch_for_one(self):
        game = self.recorded()
        game.pogo("archive", "1.0")
        self.passes(game)
        game.write("actors/slow.lua", 'patch "hero" { move = { x = 1 } }')
        self.fails(game, "replays/test.replay", "no longer wins")

    def test_every_earlier_release_must_load(self):
        game, mod = self.world(), self.file("game.lua", 'patch "new" {}').parent
        game.pogo("archive", "1.0")
        game.write("actors/new.lua", 'actor "new" {}')
        self.assertEqual(game.pogo("check", "--mod", mod).stderr, "")
        with zipfile.ZipFile(game.path / "past" / "1.0.zip", "a") as archive:
            archive.writestr("levels/cut.tmx", "<map")
        game.write("past/2.0.zip", "rubbish")
        self.fails(game, "1.0.zip", "cut.tmx", "2.0.zip")
        game.pogo("check", "--mod", mod, status=1, says=["cut.tmx", "2.0.zip"])

    def test_one_that_is_damaged(self):
        game = self.world()
        game.write("replays/test.replay", "rubbish")
        game.write("replays/notes.txt", "rubbish")
        self.assertNotIn("notes", self.fails(game, "test.replay").stderr)

    def test_a_mod_may_change_how_the_game_s_replays_go(self):
        game, mod = self.recorded(), self.folder()
        (mod / "game.lua").write_text('patch "hero" { move = { x = 3 } }')
        self.assertEqual(game.pogo("check", "--mod", mod).stderr, "")
        (mod / "game.lua").write_text('patch "hero" { move = { x = 1 } }')
        game.pogo("check", "--mod", mod, says=["warning", "does not win"])


driver.main()
