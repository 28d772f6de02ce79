"""Lists, frames, box offsets and mercy_ticks, from the definitions to the trace."""

import driver

ROOM = ["......", "..a..#", "######"]


class Lists(driver.Case):
    def test_tiled_gives_the_items(self):
        game = self.game('actor "a" { vars = { bag = list(9) } }', ["abc"], c="a",
                         a={"kind": "a", "bag": "red key , 3,0.5\ntrue"}, b={"kind": "a", "bag": ""})
        self.assertEqual([actor["vars"]["bag"] for actor in game.trace(ticks=1).find("a")],
                         [["red key", 3, 0.5, True], [], [9]])
        game.level("test", ["a"], a={"kind": "a", "bag": 3})
        game.pogo("run", "test", "--ticks", 1, status=1, says=["levels/test.tmx:", "is a list"])

    def test_a_bad_default_is_refused(self):
        for keys, words in (("vars = { bag = {} }", "list()"),
                            ("vars = { bag = list { key = 1 } }", "no keys"),
                            ("vars = { bag = list(1, {}) }", "only numbers"),
                            ("vars = { bag = list(('x'):rep(257):byte(1, -1)) }", "at most 256"),
                            ("touch = stock.collect { var = 'log' }", "is a list")):
            game = self.game(f'actor "a" {{ {keys} }}', ROOM, "game { vars = { log = list() } }", a="a")
            game.pogo("run", "test", "--ticks", 1, status=1, says=["actors/test.lua:1: ", words])

    def test_a_save_keeps_a_list_while_its_mod_is_off(self):
        game = self.game('actor "a" {}', ROOM, a="a")
        mod = self.game('game { vars = { log = list() } }\n'
                        'patch "a" { tick = function() table.insert(world.vars.log, "t" .. world.tick) end }').path
        (mod / "game.lua").unlink()
        (mod / "actors/test.lua").rename(mod / "actors/log.lua")
        first, second = self.file("first.save"), self.file("second.save")
        game.trace("--mod", mod, "--save", first, ticks=2)
        game.trace("--load", first, "--save", second, level=None, ticks=2)
        again = game.trace("--mod", mod, "--load", second, level=None, ticks=1)
        self.assertEqual(again[-1]["vars"]["log"], ["t1", "t2", "t5"])

    def test_a_draw_hook_reads_a_list_but_cannot_change_it(self):
        for code, words in (("error(self.bag[1] * 2)", "42"), ("self.bag[1] = 2", "draw")):
            game = self.game(f'actor "a" {{ vars = {{ bag = list(21) }}, draw = function(self) {code} end }}',
                             ROOM, a="a")
            game.pogo("run", "test", "--ticks", 1, "--screenshot", self.file("a.png"), status=1,
                      says=["actors/test.lua:1: ", words])

    def test_the_checker_and_the_solver_cope(self):
        mod = self.mod("""game { vars = { keys = list() } } hud "keys" {} level "test" { listed = true }
            actor "brass" { touch = function(self) table.insert(world.vars.keys, "brass") self:kill() end }
            actor "lock" { touch = function() if #world.vars.keys > 0 then world.win() end end }""",
                       [*["." * 16] * 5, ".k......h.....l.", "#" * 16], h="hero", k="brass", l="lock")
        self.assertNotIn("test.lua", mod.pogo("check").stderr)
        mod.pogo("solve", "test", "-o", self.file("a.replay"))


class Frames(driver.Case):
    def test_a_bad_frame_is_refused(self):
        for frames, keys, words in (("{ x = 9, y = 0, width = 8, height = 8 }", "", "lies outside"),
                                    ("{ origin_x = 3 }", "", "which frame"),
                                    ("{ number = 5, origin_x = 3 }", "", "only frames 0 to 1"),
                                    ("{ number = 1, origin_x = 3 }", "frames_left = { 2 }", "only frames 0 to 1"),
                                    ("{ number = 1, origin_x = 3 }", "frames = 'walk'", "from Aseprite has tags")):
            sheet = f'{{ image = "a.png", width = 8, frames = {{ {frames} }} }}'
            game = self.game(f'actor "a" {{ sheet = {sheet}, {keys} }}', ROOM, a="a")
            game.write("a.png", driver.plain_png(16, 8))
            game.pogo("run", "test", "--ticks", 1, status=1, says=["actors/test.lua:1: ", words])


class Boxes(driver.Case):
    def places(self, box, **properties):
        game = self.game(f'''actor "a" {{ box = {{ width = 8, height = 8, x = 2 }}, start = "a", actions = {{
                             a = {{ ticks = 2, next = "b" }}, b = {{ ticks = 2, box = {box}, next = "a" }} }} }}''',
                         ROOM, a={"kind": "a", **properties})
        trace = game.trace(ticks=5)
        return list(zip(trace.column("a", "x"), trace.column("a", "y")))[1::2]

    def test_the_box_shifts_with_the_action_and_the_facing(self):
        self.assertEqual(self.places("{ x = 7, y = -3 }"), [(42, 32), (47, 29), (42, 32)])
        self.assertEqual(self.places("{ x = 7 }", facing="left"), [(38, 32), (33, 32), (38, 32)])

    def test_it_does_not_shift_into_tiles(self):
        self.assertEqual(self.places("{ x = 50, y = 9 }")[1], (76, 32))


class Mercy(driver.Case):
    def test_a_wound_shields_for_mercy_ticks(self):
        game = self.game('''actor "a" { health = 9, mercy_ticks = 3, vars = { hits = 0 },
                              damaged = function(self) self.hits = self.hits + 1 end,
                              tick = function(self) self:damage(2) end }''', ROOM, a="a")
        trace = game.trace(ticks=7)
        self.assertEqual(trace.column("a", "health"), [9, 7, 7, 7, 5, 5, 5, 3])
        self.assertEqual(trace.column("a", "hits")[-1], 3)

    def test_the_stock_hero_outlives_a_touch(self):
        mod = self.mod('patch "hero" { health = 3, mercy_ticks = 20 } actor "thorn" { touch = stock.hurt, '
                       'box = { width = 99, height = 16 } }',
                       [*["." * 9] * 5, "..ht.....", "#" * 9], h="hero", t="thorn")
        health = mod.trace(ticks=45).column("hero", "health")
        self.assertEqual([health[tick] for tick in (0, 1, 20, 21, 40, 41)], [3, 2, 2, 1, 1, 0])


if __name__ == "__main__":
    driver.main()
