"""The real program in a real window, worked by real keys."""

import desktop
import driver

PINK, GREEN, BLUE = b"\xfe\x01\xfd", b"\x02\xfc\x03", b"\x04\x05\xfb"
NOTICE = b"\xff\xc5\x33"  # the ground of a notice, and the ink of a heading
WINDOW_TOP = 60  # on the screen

GAME = """game { id = "errand", title = "Errand", view = { width = 320, height = 200 }, vars = { score = 0, lives = 3 },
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


class Errand(desktop.Case):
    def setUp(self):
        super().setUp()
        self.errand = self.game(ACTORS, settings=GAME)
        self.errand.write("sprites/hero.png", driver.plain_png(8, 8, PINK))
        self.errand.write("sprites/flag.png", driver.plain_png(8, 8, GREEN))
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

    def new_game(self):
        """As far as the world map."""
        window = self.play(self.errand)
        window.wait_for("Title")
        for screen in "New game", "Story", "The island":
            window.press("Return")
            window.wait_for(screen)
        self.hero(window)
        return window

    def enter_field(self, window):
        window.press("z")
        window.wait_for("The field")

    def win_field(self, window):
        self.enter_field(window)
        window.hold("Right")
        window.wait_for("Finished: The field")
        window.release("Right")
        window.press("Return")
        window.wait_for("The island")

    def load(self, *keys):
        """Starts anew, and presses these keys under Load game."""
        window = self.play(self.errand)
        window.wait_for("Title")
        window.press("Down", "Down", "Return")
        window.wait_for("Load game")
        window.press(*keys, "Return")
        return window

    def wait_for_flag(self, window):
        window.wait(lambda: window.find(GREEN), "the flag of the finished level")


class Together(Errand):
    def test_two_on_one_keyboard_each_move_their_own_hero(self):
        red, blue = b"\xfe\x01\x25", b"\x01\x5b\xfe"  # the pink sheet, dyed
        window = self.play(self.errand, "plain", "--players", "2")
        first, second = (window.wait(lambda: window.find(colour), "a hero") for colour in (blue, red))
        window.hold("Right")
        window.wait(lambda: (window.find(red) or second)[0] > second[0] + 150, "player 2 to move right")
        window.release("Right")
        self.assertLess(abs(window.wait(lambda: window.find(blue), "player 1")[0] - first[0]), 50)
        window.interrupt()


class KeepingProgress(Errand):
    def test_a_win_outlives_going_back_to_a_quick_save(self):
        window = self.new_game()
        window.press("F5")
        self.win_field(window)
        self.wait_for_flag(window)
        window.press("F9")
        window.wait(lambda: window.find(PINK) and not window.find(GREEN), "the map without its flag")
        window.close()
        window.finish()
        self.wait_for_flag(self.load("Up", "Up"))

    def test_the_copy_that_quits_last_spares_the_others_win(self):
        idle = self.new_game()
        winner = self.new_game()
        self.win_field(winner)
        for window in winner, idle:
            window.close()
            window.finish()
        self.wait_for_flag(self.load("Up", "Up"))

    def test_closing_saves_in_spite_of_a_damaged_autosave(self):
        window = self.new_game()
        self.win_field(window)
        autosave, = self.user.glob("**/autosave.save")
        autosave.write_text("damaged")
        self.enter_field(window)
        window.close()
        window.finish()
        self.assertIn(b"damaged", [path.read_bytes() for path in autosave.parent.glob("autosave*")])
        self.load().wait_for("The field")

    def test_closing_asks_when_nothing_can_be_written(self):
        self.user.mkdir()
        (self.user / "games").write_text("in the folder's way")
        window = self.new_game()
        window.close()
        window.wait_for("The game was not saved")
        (self.user / "games").unlink()
        window.press("Return")
        window.wait_for("The island")
        window.close()
        window.finish()
        self.load().wait_for("The island")

    def test_a_save_from_a_past_release_is_drawn_with_it_until_the_level_is_left(self):
        window = self.new_game()
        self.enter_field(window)
        window.interrupt()
        self.errand.pogo("archive", "1.0")
        self.errand.write("sprites/hero.png", driver.plain_png(8, 8, BLUE))
        self.errand.write("actors/taller.lua", 'patch "hero" { box = { width = 8, height = 12 } }')
        window = self.load()
        window.wait_for("The field")
        self.hero(window)
        window.hold("Right")
        window.wait_for("Finished: The field")
        window.release("Right")
        window.press("Return")
        window.wait(lambda: window.find(BLUE), "today's hero")

    def test_a_recorded_win_outlives_an_attempt_that_is_given_up(self):
        replay = self.file("win.replay")
        window = self.play(self.errand, "field", "--record", replay)
        window.hold("Right")
        window.wait_for("Finished: The field")
        window.release("Right")
        window.interrupt()
        win = replay.read_bytes()
        self.assertIn("--force", self.play(self.errand, "field", "--record", replay).interrupt())
        self.assertEqual(replay.read_bytes(), win)

    def test_restarting_by_a_slip_loses_nothing(self):
        window = self.play(self.errand, "plain")
        start = self.walk_right(window)
        window.press("Escape", "Down", "Down", "Down", "Return")
        window.wait_for("Restart the level?")
        window.press("Return", "Escape")
        window.wait_for("plain")
        self.assertGreater(self.hero(window)[0], start + 50)


class Playing(Errand):
    def test_with_no_sound_device_the_player_is_told_at_once(self):
        self.desktop_environment |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "missing"}
        window = self.play(self.errand, "plain")
        window.wait(lambda: (window.find(NOTICE) or (0, 999))[1] < 100, "a notice at the top")
        self.assertNotIn("ALSA lib", window.interrupt())

    def test_an_arrow_key_moves_the_hero(self):
        window = self.play(self.errand, "plain")
        self.walk_right(window)
        self.assertEqual(window.interrupt(), "")

    def test_progress_and_a_binding_outlast_the_program(self):
        window = self.new_game()
        self.assertIsNone(window.find(GREEN))
        self.win_field(window)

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
        self.wait_for_flag(window)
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
        self.errand.write("sprites/hero.png", driver.plain_png(8, 8, GREEN))
        window.wait(lambda: window.find(GREEN), "the new picture")
        self.errand.write("actors/pink.lua", 'patch "hero" { sheet = { image = "sprites/pink.png" } }')
        self.errand.write("sprites/pink.png", driver.plain_png(8, 8, PINK))
        self.assertGreater(self.hero(window)[0], start + 50)
        window.wait(lambda: (window.find(NOTICE) or (0, 0))[1] > WINDOW_TOP, "the heading of what pogo check finds")
        self.assertIn('\nlevels/plain.tmx: warning: nothing that a player can get to leads', window.interrupt())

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
