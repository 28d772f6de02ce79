"""What the tests of the Linux and Windows runtimes share. tools/check_ports.sh builds those and runs these."""

import array
import itertools
import os
import random
import re
import subprocess
import time
import zipfile
from unittest import mock

import desktop
import driver

RUNTIMES = driver.PROGRAM.parent / "runtimes"
FIXTURES, SEEDS = driver.ROOT / "tests" / "fixtures", driver.ROOT / "tests" / "fuzz" / "seeds"
DEMO = "Wren Whistle and the Postmonster"
ROOM = [*["." * 20] * 6, "..h.........", "#" * 20]
SAMPLES = 4000
PINK = b"\xfe\x01\xfd"
HERO = """actor "hero" { sheet = { image = "sprites/hero.png", width = 8, height = 8 },
  tick = function(self) if world.held.right then self:nudge(4, 0) end end }"""


class Window(desktop.Window):
    """One run of any command that opens a game's window."""

    def __init__(self, case, command):
        with mock.patch.object(driver, "PROGRAM", command[0]):
            super().__init__(case, command[1:])


class Port:
    """Mixed into a desktop.Case, which gives SYSTEM, SUFFIX, and `command(program)`: the words that start a program."""

    def unpack(self, packed):
        """As a player would, far from the checkout."""
        home = self.folder() / "Мои игры 遊び"
        with zipfile.ZipFile(packed) as archive:
            for member in archive.infolist():
                path = archive.extract(member, home)
                os.chmod(path, member.external_attr >> 16 & 0o777)
        return home

    def packed(self, name, *flags):
        self.pogo("pack", *flags, "--for", self.SYSTEM, "-o", packed := self.file("game.zip"))
        return self.unpack(packed) / (name + self.SUFFIX)

    def moth(self, lua=HERO, settings=""):
        game = self.game(lua, ROOM, f'game {{ id = "moth", title = "Moth", {settings} }}', h="hero")
        game.write("sprites/hero.png", driver.plain_png(8, 8, PINK))
        return game

    def start(self, program, *words, status=0, **options):
        """Returns all that it printed. That goes through a file, since Wine's own processes would hold a pipe open."""
        with self.file("said.txt").open("w+b") as said:
            done = subprocess.run([*self.command(program), *map(str, words)], env=self.desktop_environment, stdout=said,
                                  stderr=said, stdin=subprocess.DEVNULL, timeout=300, **options)
            said.seek(0)
            text = said.read().decode()
        self.assertEqual(done.returncode, status, text)
        return text

    def window(self, program, *words):
        return Window(self, [*self.command(program), *words])

    def test_the_demos_replays_and_those_of_its_past_give_the_same_hashes(self):
        program, replays = self.packed(DEMO), sorted((driver.ASSETS / "replays").glob("*.replay"))
        self.assertGreaterEqual(len(replays), 8)
        for replay in [*replays, FIXTURES / "version1_demo" / "village.replay"]:
            with self.subTest(replay.name):
                self.assertEqual(self.start(program, "run", "--replay", replay),
                                 self.pogo("run", "--replay", replay).stdout)

    def test_random_play_gives_the_same_trace_and_saves_cross_both_ways(self):
        program, dice = self.packed("Moth", *self.moth().flags), random.Random(7)
        ways, acts = ["right"] * 5 + ["left", "up", "down"], ["", "jump", "jump", "pogo", "fire"]
        lines = (f"{dice.randint(1, 16)} {dice.choice(ways)} {dice.choice(acts)}\n" for _ in range(60))
        buttons = self.file("buttons.txt", "".join(lines))
        for game in driver.ASSETS, FIXTURES / "determinism":
            here, there = self.file("here.save"), self.file("там.save")
            words = ["run", "--game", game, "--input", buttons]
            traces = [self.file("here.trace"), self.file("там.trace")]
            self.pogo(*words, "--ticks", 200, "--save", here, "--trace", traces[0])
            self.start(program, *words, "--ticks", 200, "--save", there, "--trace", traces[1])
            self.assertEqual(traces[0].read_bytes(), traces[1].read_bytes())
            self.pogo(*words, "--load", there, "--trace", traces[0])
            self.start(program, *words, "--load", here, "--trace", traces[1])
            self.assertEqual(traces[0].read_bytes(), traces[1].read_bytes())
            self.assertEqual(driver.Trace(traces[1].read_text())[0]["tick"], 200)

    def test_each_image_format_draws_the_same(self):
        for image in (SEEDS / "image" / f"red.{suffix}" for suffix in ("png", "jpg", "gif", "bmp")):
            with self.subTest(image.name):
                game = self.moth(f'actor "hero" {{ sheet = {{ image = "{image.name}", width = 2, height = 2 }} }}')
                game.write(image.name, image.read_bytes())
                here, there, words = self.file("here.png"), self.file("there.png"), ["--ticks", 1, "--screenshot"]
                game.pogo("run", *words, here)
                self.start(self.packed("Moth", *game.flags), "run", *words, there)
                self.assertEqual(here.read_bytes(), there.read_bytes())

    def listen(self, command):
        """What the program plays, from its first loud sample."""
        heard = self.file("heard.raw", b"")
        self.desktop_environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))

        def enough():
            data = heard.read_bytes()
            samples = array.array("h", data[:len(data) // 4 * 4])
            loud = list(itertools.dropwhile(lambda sample: abs(sample) < 200, samples))
            return len(loud) > SAMPLES and loud

        window = Window(self, command)
        samples = window.wait(enough, "the music")
        window.close()
        self.assertNotIn("music/", window.finish())
        return samples

    def test_each_sound_format_sounds_the_same(self):
        """One seed for each of the types that the engine lists. Decoders may round differently."""
        types = re.search(r'#define AUDIO_TYPES "(.*)"', (driver.ROOT / "src" / "files" / "vfs.h").read_text())[1]
        game = self.moth(HERO + "".join(f'level "{t}" {{ music = "music/{t}.{t}" }}' for t in types.split()))
        for suffix in types.split():
            seeds = [*(SEEDS / "sound").glob(f"steps.{suffix}"), *sorted((SEEDS / "sound").glob(f"*.{suffix}"))]
            game.write(f"music/{suffix}.{suffix}", seeds[0].read_bytes())
            game.level(suffix, ROOM, h="hero")
        program = self.packed("Moth", *game.flags)
        for suffix in types.split():
            with self.subTest(suffix):
                there = self.listen([*self.command(program), suffix])
                with mock.patch.dict(self.desktop_environment, LD_LIBRARY_PATH="", SDL_VIDEODRIVER="x11"):
                    here = self.listen([driver.PROGRAM, "play", suffix, *game.flags, "--user-dir", self.folder()])
                self.assertLessEqual(max(abs(a - b) for a, b in zip(here[:SAMPLES], there)), 8)

    def test_a_new_standalone_game_is_won_with_the_same_hash_and_picture(self):
        self.pogo("new", game := self.folder() / "moth", "--standalone")
        self.pogo("solve", "rooftops", "--game", game, "-o", replay := self.file("won.replay"))
        words, here, there = ["run", "--replay", replay, "--screenshot"], self.file("here.png"), self.file("there.png")
        said = self.start(self.packed("Moth", "--game", game), *words, there)
        self.assertEqual(said, self.pogo(*words, here, "--game", game).stdout)
        self.assertEqual(here.read_bytes(), there.read_bytes())

    def test_plays_saves_and_continues_in_a_window(self):
        program = self.packed("Moth", *self.moth().flags)
        window = self.window(program)
        window.wait_for("Title")
        self.assertRegex(window.title(), "^Moth")
        window.press("Return")
        window.wait_for("New game")
        window.press("Return")
        start = window.wait(lambda: window.find(PINK), "the hero")
        window.hold("Right")
        window.wait(lambda: (window.find(PINK) or start)[0] > start[0] + 50, "the hero to move")
        window.release("Right")
        window.close()
        window.finish()
        saves = self.user_folder() / "games" / "moth" / "saves"
        self.assertEqual({path.suffix for path in saves.iterdir()}, {".save"})

        window = self.window(program)
        window.wait_for("Title")
        window.press("Return")
        window.wait(lambda: (window.find(PINK) or start)[0] > start[0] + 50, "the hero where it was")
        window.close()
        window.finish()

    def test_a_game_that_cannot_start_says_why_in_a_window(self):
        program = self.packed("Moth", *self.moth().flags)
        (program.parent / "data" / "game.zip").write_bytes(b"PK")
        self.assertIn("Download it or make it again", self.start(program, "run", status=1))
        game = subprocess.Popen(self.command(program), env=self.desktop_environment, stderr=subprocess.DEVNULL)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        deadline, find = time.monotonic() + desktop.PATIENCE, ["xwininfo", "-root", "-tree"]
        while b'"The game has stopped"' not in subprocess.run(find, env=self.desktop_environment,
                                                              capture_output=True).stdout:
            self.assertTrue(game.poll() is None and time.monotonic() < deadline, "no message was shown")
            time.sleep(0.1)

    def test_carries_each_librarys_version_and_licence_and_packs_the_same_twice(self):
        first, second = (self.packed("Moth", *self.moth().flags) for _ in range(2))
        for name in first.name, "data/game.zip":
            self.assertEqual((first.parent / name).read_bytes(), (second.parent / name).read_bytes())
        terms = (first.parent / "LICENCES.txt").read_text()
        for library in "libsdl2", "lua5.4", "libzip", "mpg123", "libpng1.6":
            self.assertRegex(terms, rf"(?s)\n  {library} \d.*======== {library} ========.*Copyright")
        self.assertIn((driver.ROOT / "LICENSE").read_text(), terms)
