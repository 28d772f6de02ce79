"""The scripted camera, and a level's border and lines."""

import driver

ROWS = ["." * 80] * 20 + ["....h".ljust(50, ".") + "b"] + ["." * 80] * 19
CAST = """actor "hero" { tick = function(self) self.vx = world.held.right and 8 or world.held.left and -8 or 0
self.vy = world.held.down and 8 or 0 if world.pressed.jump then self:teleport(1000, self.y) end end }
actor "bird" { move = { x = 1 } }
"""
UPRIGHT = '<object id="9" type="camera_line" x="600" y="0">{}<polyline points="0,0 0,400"/></object>'
PASSABLE = '<properties><property name="passable" type="bool" value="true"/></properties>'


class Camera(driver.Case):
    def stage(self, *calls, objects="", border=None):
        """The hero makes a call on ticks 1, 21 and so on, from line 4."""
        cases = " ".join(f"if world.tick == {1 + 20 * i} then {call} end" for i, call in enumerate(calls))
        game = self.game(f'{CAST}patch "hero" {{ append = {{ tick = function(self) '
                         f'local bird = world.find {{ kind = "bird" }}[1] {cases} end }} }}', ROWS, h="hero", b="bird")
        text = (game.path / "levels/test.tmx").read_text().replace("</objectgroup>", objects + "</objectgroup>")
        given = f'<properties><property name="camera_border" type="int" value="{border}"/></properties>'
        game.write("levels/test.tmx", text.replace("<tileset", given + "<tileset") if border else text)
        return game

    def path(self, game, *words, axis="x", **options):
        return [line["camera"][axis] for line in game.trace(*words, **options)]

    def test_a_pan_eases_to_a_point_stays_and_comes_back(self):
        x = self.path(self.stage("world.camera { x = 992, y = 300, ticks = 10 }", "world.camera()"), ticks=60)
        self.assertEqual((x[0], x[5], x[10], x[20], x[55]), (0, 400, 800, 800, 0))
        self.assertTrue(0 < x[1] < 80 and x[54] > 0)

    def test_it_follows_an_actor_and_returns_when_that_is_gone(self):
        game = self.stage("world.camera { follow = bird, ticks = 0 }", "self:teleport(99, 99)", "bird:kill()")
        trace = game.trace(ticks=80)
        for tick in (2, 21, 40):
            self.assertEqual(trace[tick]["camera"]["x"] + 192, trace.column("bird", "x")[tick])
        self.assertEqual((trace.column("bird", "x")[40], trace[80]["camera"]), (808 + 39, {"x": 0, "y": 0}))

    def test_asking_on_every_tick_does_not_hold_a_pan_back(self):
        game = self.stage("end do world.camera { x = 992, y = 0, ticks = 10 }")
        self.assertEqual(self.path(game, ticks=10)[-1], 800)

    def test_a_save_in_mid_pan_goes_on_alike(self):
        game, save = self.stage("world.camera { follow = bird }"), self.file("it.save")
        game.trace("--save", save, ticks=9)
        self.assertEqual(game.trace("--load", save, level=None, ticks=40).lines, game.trace(ticks=49)[9:])

    def test_the_border_is_never_shown(self):
        game = self.stage("", "world.camera { x = 9999, y = 9999, ticks = 1 }", border=32)
        trace = game.trace(buttons="25 left\n")
        self.assertEqual(trace[20]["camera"]["x"], 32)
        self.assertEqual(trace[25]["camera"], {"x": 1280 - 32 - 384, "y": 640 - 32 - 216})

    def test_a_line_holds_from_both_sides_and_a_teleport_cuts_past(self):
        x = self.path(self.stage(objects=UPRIGHT.format("")), buttons="100 right\n1 jump\n100 left\n")
        self.assertEqual((max(x[:101]), min(x[101:])), (600 - 384, 600))

    def test_a_passable_line_lets_the_view_follow_and_any_line_ends(self):
        x = self.path(self.stage(objects=UPRIGHT.format(PASSABLE)), buttons="67 right\n30\n")
        self.assertEqual((x[65], x[-1]), (216, 600))
        self.assertEqual(self.path(self.stage(objects=UPRIGHT.format("")), buttons="10 down\n66 right\n")[-1], 408)

    def test_a_rectangle_is_a_room(self):
        game = self.stage(objects='<object id="9" type="camera_line" x="16" y="100" width="500" height="300"/>')
        self.assertEqual(game.trace(buttons="9 right down\n50 right\n")[0]["camera"], {"x": 16, "y": 184})
        self.assertEqual(self.path(game, buttons="50 right\n")[-1], 516 - 384)

    def test_a_look_scrolls_at_its_speed_and_stays(self):
        game = self.game('actor "hero" { gravity = true, tick = function(self)\n'
                         'if world.held.down then world.look(world.size.height / 16, 2) end end }',
                         ["." * 30] * 19 + ["h".ljust(30, "."), "#" * 30] + ["." * 30] * 19, h="hero")
        y = self.path(game, axis="y", buttons="5\n70 down\n10\n")
        self.assertEqual((y[6] - y[5], y[75], y[85]), (2, 320 - 40, 320 - 40))

    def test_a_mods_own_kind_wins(self):
        game = self.stage(objects=UPRIGHT.format(""))
        game.write("actors/own.lua", 'actor "camera_line" { always_awake = true }')
        trace = game.trace(buttons="70 right\n")
        self.assertEqual((len(trace.find("camera_line")), trace[-1]["camera"]["x"]), (1, 440))

    def test_mistakes_have_their_line(self):
        calls = {"{ folow = bird }": 'Did you mean "follow"?', "{ x = 3 }": "camera's y", "(bird)": "takes a table",
                 "{ follow = bird, x = 1, y = 1 }": "not both", "{ ticks = -1 }": "camera's ticks"}
        for given, message in calls.items():
            game = self.stage("world.camera " + given)
            game.pogo("run", "test", "--ticks", 1, status=1, says=["test.lua:4: ", message])
        many = " ".join(f"0,{i % 2}" for i in range(1026))
        objects = {UPRIGHT.format("").replace("0,400", "3,400"): "slanted",
                   UPRIGHT.format("").replace("0,400", many): "1024",
                   '<object id="9" type="camera_line" x="6" y="0"><point/></object>': "is no polyline",
                   UPRIGHT.format("").replace("_line", "_lien"): 'Did you mean "camera_line"?'}
        for text, message in objects.items():
            self.stage(objects=text).pogo("run", "test", "--ticks", 1, status=1, says=["test.tmx:", message])
        self.stage(border=320).pogo("run", "test", "--ticks", 1, status=1, says=["test.tmx:", "from 0 to 319"])


driver.main()
