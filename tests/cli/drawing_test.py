"""Drawing from outside: its mistakes, the checker, saves and replays. tests/ui/drawing_test.c pins the pixels."""

import struct

import driver

ROWS = ["a...", "####"]
MISTAKES = {
    "self.x = 5": "can only read", "self.n = 5": "can only read", "self.box.width = 5": "can only read",
    "world.vars.v = 1": "can only read", "self:kill()": "can only read", "world.spawn('a', 0, 0)": "can only read",
    "world.random(1, 6)": "keep the number in a variable", "world.fade('#000000')": "can only read",
    "world.set_tile(0, 0)": "can only read", "while true do end": "limit of 5 million",
    "draw.rcet()": 'Did you mean "rect"?', "draw.rect(0, 0, 1, 1, 'red')": '"#rrggbb"',
    "draw.rect(0, 0, 1, 1)": "rect's colour must be", "draw.circle(0, 0 / 0, 1, '#000000')": "y must be a number",
    "draw.text('a', 0, 0, { color = '#000000' })": 'Did you mean "colour"?', "draw.text(nil, 0, 0)": "must be a string",
    "draw.text('a', 0, 0, { align = 'center' })": 'Did you mean "centre"?',
    "draw.light(0, 0, 9, { alpha = 128 })": "from 0 to 1", "draw.image('dott.png', 0, 0)": "dot.png",
    "draw.image('game.lua', 0, 0)": "cannot be drawn",
    "draw.image('dot.png', 0, 0, { part = { 1, 1, 4, 4 } })": "4 x 4 px",
    "draw.sprite('b', 0, 0)": "no kind is named", "draw.sprite('a', 0, 0, { frame = 1 })": "has no frame 1",
    "for i = 1, 16385 do draw.light(0, 0, 1) end": "limit of 16384",
}
FANCY = """
particles "puff" { count = 30, colour = { "#ff0000", "#00ff00" }, gravity = true }
patch "a" {
  draw = function(self) draw.text(#world.find {}, self.x, self.y) end,
  append = { tick = function(self)
    if world.tick % 3 == 1 then world.emit("puff", 100, 100) end
    if world.tick == 2 then
      self.alpha, self.scale, self.tint = 0.5, 3, "#ff8000"
      world.fade("#0000ff", 30)
      world.shake(20, 4)
    end
  end },
}
"""


class Drawing(driver.Case):
    def actor(self, keys, more=""):
        game = self.game(f'actor "a" {{ sheet = {{ image = "dot.png" }}, vars = {{ n = 0 }},\n{keys} }}\n{more}', ROWS,
                         settings="game { vars = { v = 0 } }", a="a")
        game.write("dot.png", driver.plain_png(4, 4))
        return game

    def shot(self, game, *words, **options):
        path = self.file("shot.png")
        game.pogo("run", *words, "--screenshot", path, **options)
        return path.exists() and path.read_bytes()

    def test_each_mistake_has_its_line_in_a_screenshot_and_in_the_checker(self):
        for line, message in MISTAKES.items():
            with self.subTest(line):
                game = self.actor(f"draw = function(self) {line} end")
                self.assertFalse(self.shot(game, "test", "--ticks", 1, status=1, says=["test.lua:2: ", message]))
                game.pogo("check", status=1, says=["test.lua:2: ", message])

    def test_centred_text_is_spread_evenly_over_its_lines_and_splits_no_word_for_that(self):
        def shot(text, more=""):
            hook = f"draw.text('{text}', 160, 20, {{ align = 'centre', {more} }})"
            return self.shot(self.actor("", f"hud 'h' {{ draw = function() {hook} end }}"), "test", "--ticks", 1)
        word = "x" * 9  # three fit in the width, and four do not
        self.assertEqual(shot(f"{word} " * 3 + word, "width = 160"), shot(f"{word} {word}\\n{word} {word}"))
        self.assertEqual(shot(f"{word * 3} {word}", "width = 160"), shot(f"{word * 3}\\n{word}"))

    def test_a_frame_may_cover_the_view_only_so_often(self):
        game = self.actor("draw = function() for i = 1, 300 do draw.rect(0, 0, 999, 999, '#000000') end end")
        self.shot(game, "test", "--ticks", 1, status=1, says=["test.lua:2: ", "256 times"])

    def test_the_checker_runs_and_reads_a_hud_and_each_action(self):
        for more, message in {"hud 'h' { draw = function() draw.rect() end }": "of a hud",
                              "hud 'h' { draw = function() if world.tick < 0 then print(world.vars.w) end end }": '"w"',
                              "patch 'a' { actions = { b = { draw = function() draw.nope() end } }, start = 'c' }"
                              "patch 'a' { actions = { c = {} } }": "nope"}.items():
            self.actor("", more).pogo("check", status=1, says=["test.lua:3: ", message])

    def test_wrong_definitions_and_calls(self):
        for keys, more, message in [("tint = 'red'", "", '"#rrggbb"'), ("draw = stock.hop", "", "works only as"),
                                    ("", "particles 'p' { colour = { '#12345' } }", '"#rrggbb"'),
                                    ("", "particles 'p' { sheet = { image = 'dot.png' }, frames = 1 }", "0 to 0"),
                                    ("tick = function() world.emit('puf', 0, 0) end", "particles 'puff' {}", '"puff"?'),
                                    ("tick = function(self) self.tint = 3 end", "", '"#rrggbb"'),
                                    ("tick = function() draw.light(0, 0, 1) end", "", "only a `draw` hook")]:
            self.actor(keys, more).pogo("run", "test", "--ticks", 1, status=1, says=["test.lua:", message])

    def test_a_save_keeps_all_that_is_seen(self):
        game, save = self.actor("", FANCY), self.file("it.save")
        game.pogo("run", "test", "--ticks", 5, "--save", save)
        self.assertEqual(self.shot(game, "--load", save, "--ticks", 3), self.shot(game, "test", "--ticks", 8))

    def test_no_hash_covers_what_is_only_seen(self):
        keys, replay = "tick = function(self) self.n = world.random(1, 99) end", self.file("plain.replay")
        plain = self.actor(keys).trace("--record", replay, ticks=9)
        self.assertEqual(self.actor(keys, FANCY).trace("--replay", replay, level=None).each("hash"), plain.each("hash"))

    def test_a_mods_own_names_win(self):
        own = "draw = draw or {} draw.n = 2 particles = particles or {} particles[1] = 3"
        game = self.actor("enter = function(self) self.n = draw.n + particles[1] + (draw.none or #particles) end", own)
        self.assertEqual(game.trace(ticks=1).column("a", "n")[1], 6)

    def test_the_game_still_draws_under_a_mod_that_has_its_own_draw(self):
        game = self.actor("draw = function() draw.rect(0, 0, SIZE, SIZE, '#ff0000') end", "SIZE = 5")
        pictures = []
        for own in ("function draw() return 7 end", "draw = draw or {} function draw.rect() return 7 end", ""):
            mod = driver.Folder(self, [*game.flags, "--mod"])
            call = "draw.rect()" if "rect" in own else "draw()" if own else "7"
            mod.write("actors/own.lua", f"{own} SIZE = 9 patch 'a' {{ tick = function() assert({call} == 7) end }}")
            pictures.append(self.shot(mod, "test", "--ticks", 1))
        self.assertEqual(pictures, pictures[-1:] * 3)
        self.assertNotEqual(pictures[0], self.shot(game, "test", "--ticks", 1))

    def test_a_screenshot_has_counters_and_speech_at_the_size_of_the_view(self):
        games = [self.actor(""), self.actor("", "hud 'v' {}"), self.actor("enter = function(self) self:say('Hi') end")]
        self.assertEqual(len({self.shot(game, "test", "--ticks", 1) for game in games}), 3)
        small = self.shot(self.actor("", "game { view = { width = 128, height = 96 } }"), "test", "--ticks", 1)
        self.assertEqual(struct.unpack(">2I", small[16:24]), (128, 96))


driver.main()
