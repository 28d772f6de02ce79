"""The real program in a real window, worked by real keys."""

import desktop
import driver

PINK = b"\xfe\x01\xfd"

GAME = """game { title = "Errand", view = { width = 320, height = 200 }, vars = { score = 0, lives = 3 },
  story = { pages = { { text = "Once upon a time." } } } }
level "map" { title = "The island" }
level "field" { title = "The field" }
hud "score" { var = "score" }
"""

ACTORS = """
actor "hero" { group = "hero", z = 1, sheet = { image = "sprites/hero.png", width = 8, height = 8 },
  tick = function(self)
    if world.held.right then self:nudge(4, 0) end
    if world.held.left then self:nudge(-4, 0) end
  end }
actor "entrance" { box = { width = 64, height = 16 }, vars = { level = "field" },
  touch = function(self) if world.pressed.jump then world.win(self.level) end end }
actor "exit" { touch = function() world.vars.score = world.vars.score + 100; world.win() end }
actor "flag" { sheet = { image = "sprites/flag.png", width = 8, height = 8 }, visible = false,
  tick = function(self) self.visible = world.finished("field") end }
"""


class Playing(desktop.Case):
    GREEN = b"\x02\xfc\x03"

    def setUp(self):
        super().setUp()
        self.errand = self.game(ACTORS, settings=GAME)
        self.errand.write("sprites/hero.png", driver.plain_png(8, 8, PINK))
        self.errand.write("sprites/flag.png", driver.plain_png(8, 8, self.GREEN))
        sky = ["." * 20] * 6
        self.errand.level("map", [*sky, "..he....f...", "#" * 20], h="hero", e="entrance", f="flag")
        self.errand.level("field", [*sky, "..h......x..", "#" * 20], h="hero", x="exit")
        self.errand.level("plain", [*sky, "..h.........", "#" * 20], h="hero")

    def hero(self, window):
        return window.wait(lambda: window.find(PINK), "the hero")

    def walk_right(self, window):
        start, _ = self.hero(window)
        window.hold("Right")
        window.wait(lambda: self.hero(window)[0] > start + 50, "the hero to move right")
        window.release("Right")
        return start

    def test_an_arrow_key_moves_the_hero(self):
        window = self.play(self.errand, "plain")
        self.walk_right(window)
        self.assertEqual(window.interrupt(), "")

    def test_progress_and_a_binding_outlast_the_program(self):
        window = self.play(self.errand)
        window.wait_for("Title")
        for screen in "New game", "Story", "The island":
            window.press("Return")
            window.wait_for(screen)
        self.hero(window)
        self.assertIsNone(window.find(self.GREEN))
        window.press("z")
        window.wait_for("The field")
        window.hold("Right")
        window.wait_for("Finished: The field")
        window.release("Right")
        window.press("Return")
        window.wait_for("The island")

        window.press("Escape", "Up", "Up", "Up", "Return")
        window.wait_for("Options")
        window.press("Return", "Down", "Down", "Down", "Down", "Down", "Return", "j")
        window.wait_for("Controls")
        window.press("Escape", "Escape", "Down", "Down", "Return")
        window.finish()

        window = self.play(self.errand)
        window.wait_for("Title")
        window.press("Return")
        window.wait_for("The island")
        window.wait(lambda: window.find(self.GREEN), "the flag of the finished level")
        window.press("j")
        window.wait_for("The field")
        window.interrupt()

    def test_holding_the_rewind_key_takes_the_hero_back(self):
        window = self.play(self.errand, "plain")
        start = self.walk_right(window)
        window.hold("r")
        window.wait(lambda: self.hero(window)[0] == start, "the hero to be back at the start")
        window.interrupt()

    def test_an_interrupted_recording_is_whole_and_can_be_watched(self):
        replay = self.file("walk.replay")
        window = self.play(self.errand, "plain", "--record", replay)
        self.walk_right(window)
        window.interrupt()
        walked = self.errand.trace("--replay", replay, level=None).column("hero", "x")
        self.assertGreater(walked[-1], walked[0] + 12)

        window = self.play(self.errand, "--replay", replay)
        window.wait_for("Replay ended")
        end, _ = self.hero(window)
        window.press("Home")
        window.wait_for("Replay paused")
        window.wait(lambda: self.hero(window)[0] < end - 50, "the hero to be back at the start")
        window.interrupt()

    def test_losing_focus_pauses(self):
        window = self.play(self.errand, "plain")
        self.hero(window)
        self.play(self.errand, "field")
        window.wait_for("Paused")

    def test_a_watched_game_shows_what_is_saved_with_the_hero_where_he_was(self):
        window = self.play(self.errand, "plain", "--watch")
        start = self.walk_right(window)
        self.errand.write("sprites/hero.png", driver.plain_png(8, 8, self.GREEN))
        window.wait(lambda: window.find(self.GREEN), "the new picture")
        self.errand.write("actors/pink.lua", 'patch "hero" { sheet = { image = "sprites/pink.png" } }')
        self.errand.write("sprites/pink.png", driver.plain_png(8, 8, PINK))
        self.assertGreater(self.hero(window)[0], start + 50)
        self.assertEqual(window.interrupt(), "")

    def test_the_screenshot_key_never_overwrites(self):
        window = self.play(self.errand, "plain")
        self.hero(window)
        window.press("F12", "F12")
        second = self.user / "screenshots" / "errand-002.png"
        window.wait(second.exists, "two screenshots")
        self.assertEqual(second.with_name("errand-001.png").read_bytes()[:4], b"\x89PNG")


class Refusing(driver.Case):
    def test_with_no_display_it_says_so(self):
        self.game().pogo("play", status=1, says="display")

    def test_with_no_sound_card_it_says_so_in_one_line(self):
        game = self.game('actor "hero" {}', ["h"], h="hero")
        silent = {**self.environment(), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "alsa", "AUDIODEV": "missing"}
        result = game.pogo("play", "nowhere", status=1, says="no sound device", env=silent)
        self.assertNotIn("ALSA lib", result.stderr)

    def test_recording_a_replay_is_bad_usage(self):
        self.game().pogo("play", "--record", "a", "--replay", "b", status=2, says="not both")

    def test_a_recording_that_could_not_be_kept_is_refused_before_play(self):
        game = self.game('actor "hero" {}', ["h"], h="hero")
        headless = {**self.environment(), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        precious = self.file("notes.txt", "not a replay")
        game.pogo("play", "test", "--record", precious, status=1, says="notes.txt", env=headless)
        self.assertEqual(precious.read_text(), "not a replay")
        game.pogo("play", "test", "--record", self.folder() / "no" / "such", status=1, says="such", env=headless)


if __name__ == "__main__":
    driver.main()
