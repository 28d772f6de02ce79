"""pogo run, and what every command's flags have in common."""

import re
import shutil
import signal
import subprocess

import driver

WALKER = """actor "hero" { group = "hero", gravity = true, vars = { luck = 0 }, tick = function(self)
  self.luck = world.random(0, 1000000)
  if world.held.right then self:nudge(2, 0) end
  if world.held.up then world.win() end
  if world.held.down then self:kill() end
  if world.held.alt then error("ouch") end
end }
actor "bat" {}
"""


class Case(driver.Case):
    def setUp(self):
        self.walker = self.game(WALKER, ["h....b..", "########"], h="hero", b={"kind": "bat", "difficulty": "hard"})


class Usage(Case):
    def test_every_command_has_help_that_the_manual_covers(self):
        manual = (driver.ROOT / "docs" / "commands.md").read_text()
        commands = re.findall(r"^  (\w+) ", self.pogo("--help").stdout, re.MULTILINE)
        self.assertIn("run", commands)
        for command in commands:
            for flag in re.findall(r"--[a-z-]+", self.pogo(command, "--help").stdout):
                self.assertIn(flag, manual, command)

    def test_version(self):
        self.assertRegex(self.pogo("--version").stdout, r"^pogo \d+\.\d+\.\d+\n$")

    def test_slips_get_the_nearest_name(self):
        self.pogo("rnu", status=2, says='Did you mean "run"?')
        self.pogo("run", "--tciks=3", status=2, says="Did you mean --ticks?")

    def test_bad_values_are_bad_usage(self):
        for words in (["--ticks"], ["--ticks", "--seed", "1"], ["--ticks", "-1"], ["--ticks", "1e3"], ["--ticks="],
                      ["--ticks", 2 ** 25 + 1], ["--seed", 2 ** 64], ["--difficulty", "mild"], ["--force=no"],
                      ["--replay", "a", "--input", "b"]):
            with self.subTest(words):
                self.pogo("run", *words, status=2, says=words[0].split("=")[0])
        self.pogo("run", "one", "two", status=2, says='"two"')

    def test_a_value_may_follow_an_equals_sign(self):
        self.assertIn("test: playing at tick 3", self.walker.pogo("run", "--ticks=3", "--", "test").stdout)

    def test_an_installed_program_finds_the_game_beside_it(self):
        home = self.folder() / "moved é"
        shutil.copytree(self.walker.path, home / "share" / "pogo" / "assets")
        (home / "bin").mkdir()
        program = shutil.copy(driver.PROGRAM, home / "bin")
        self.assertIn("test: playing", subprocess.check_output([program, "run"], text=True, env=self.environment()))


class Running(Case):
    def test_stops_at_the_end_of_the_input_or_after_the_ticks(self):
        self.assertEqual(self.walker.trace(buttons="2 right").column("hero", "x"), [8, 10, 12])
        self.assertEqual(self.walker.trace(buttons="1 right", ticks=3).column("hero", "x"), [8, 10, 10, 10])
        self.assertEqual(len(self.walker.trace(buttons="9 right", ticks=1)), 2)

    def test_stops_when_the_level_is_won_or_lost(self):
        self.assertEqual(self.walker.trace(buttons="1\n9 up").each("status"), ["playing", "playing", "won"])
        self.assertEqual(self.walker.trace(buttons="9 down").each("status"), ["playing", "dead"])

    def test_the_seed_decides_the_random_numbers(self):
        lucks = [self.walker.trace("--seed", seed, ticks=2).column("hero", "luck") for seed in (1, 1, 2 ** 64 - 1)]
        self.assertEqual(lucks[0], lucks[1])
        self.assertNotEqual(lucks[0], lucks[2])

    def test_the_difficulty_decides_the_objects(self):
        self.assertFalse(self.walker.trace().find("bat"))
        self.assertTrue(self.walker.trace("--difficulty", "hard").find("bat"))

    def test_a_trace_and_a_screenshot_go_to_files(self):
        trace, picture = self.file("trace.jsonl"), self.file("last.png")
        self.walker.pogo("run", "--ticks", 2, "--trace", trace, "--screenshot", picture)
        self.assertEqual(driver.Trace(trace.read_text()).each("tick"), [0, 1, 2])
        self.assertEqual(picture.read_bytes()[:24], driver.plain_png(384, 216)[:24])

    def test_a_trace_that_cannot_be_written_is_an_error(self):
        self.walker.pogo("run", "--trace", self.folder() / "no" / "trace", status=1, says="folder is missing")
        self.walker.pogo("run", "--trace", "/dev/full", status=1, says="cannot write the trace")


class Storing(Case):
    def test_a_recording_after_a_load_covers_the_whole_level(self):
        save, replay = self.file("save"), self.file("replay")
        before = self.walker.trace("--seed", 4, "--save", save, buttons="40 right")
        after = self.walker.trace("--load", save, "--record", replay, level=None, buttons="5\n1 up")
        self.assertEqual(self.walker.trace("--replay", replay, level=None).lines, before.lines + after.lines[1:])

    def test_a_changed_map_restarts_the_level_with_a_notice(self):
        save = self.file("save")
        self.walker.trace("--save", save, ticks=5)
        self.walker.level("test", ["h.", "##"], h="hero")
        self.assertIn("at tick 1,", self.walker.pogo("run", "--load", save, "--ticks", 1, says="restarts").stdout)

    def test_a_level_stands_in_for_a_map_that_has_moved(self):
        replay = self.file("replay")
        self.walker.trace("--record", replay, buttons="3 right")
        (self.walker.path / "levels/test.tmx").rename(self.walker.path / "levels/moved.tmx")
        self.walker.pogo("run", "--replay", replay, status=1, says='the replay is of the level "test"')
        self.assertEqual(self.walker.trace("--replay", replay, level="moved").column("hero", "x")[-1], 14)

    def test_a_win_is_replaced_only_by_a_win_or_by_force(self):
        replay = self.file("replay")
        for buttons in "3 right", "2 right", "1 up", "4\n1 up":
            last = self.walker.trace("--record", replay, buttons=buttons)[-1]
        for words in [], ["--replay", replay, "--ticks", 1], ["--input", self.file("keys", "1 down")]:
            self.walker.pogo("run", "--record", replay, *words, status=1, says="holds a win")
        self.assertEqual(self.walker.trace("--replay", replay)[-1], last)
        self.walker.pogo("run", "--record", replay, "--force")
        self.assertEqual(len(self.walker.trace("--replay", replay)), 1)

    def test_a_replay_shows_a_hooks_failure_again(self):
        replay = self.file("replay")
        self.walker.pogo("run", "--input", self.file("keys", "3\n5 alt"), "--record", replay, status=1, says="ouch")
        self.walker.pogo("run", "--replay", replay, status=1, says="ouch")

    def test_an_interrupted_recording_is_finished(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            replay = self.file("replay")
            words = ["run", *self.walker.flags, "--ticks", str(2 ** 25), "--trace", "-", "--record", replay]
            with subprocess.Popen([driver.PROGRAM, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                  bufsize=0) as running:
                first = running.stdout.read(1)
                running.send_signal(number)
                rest, complaint = running.communicate(timeout=60)
            self.assertEqual(running.returncode, 0)
            self.assertIn(b"interrupted", complaint)
            self.assertEqual(self.walker.trace("--replay", replay)[-1], driver.Trace((first + rest).decode())[-1])


class Outputs(Case):
    OUTPUTS = [("run", "--save"), ("run", "--record"), ("run", "--trace"), ("run", "--screenshot"),
               ("render", "-o"), ("solve", "--map"), ("solve", "-o")]
    PICTURES = OUTPUTS[3:6]

    def setUp(self):
        self.walker = self.game(WALKER.replace('error("ouch")', ""), ["h.", "##"], h="hero")

    def write(self, output, path, *words, level="test", **options):
        command, flag = output
        return self.walker.pogo(command, level, flag, path, *words, **options)

    def test_each_replaces_only_its_own_sort_unless_forced(self):
        samples = [self.file("notes.txt", "precious")]
        for output in self.OUTPUTS[:4]:
            samples.append(self.file("sample"))
            self.write(output, samples[-1])
        for output, own in zip(self.OUTPUTS, [1, 2, 3, 4, 4, 4, 2]):
            for index, sample in enumerate(samples):
                with self.subTest(output=output, sample=index):
                    path = self.file("out", sample.read_bytes())
                    done = self.write(output, path, status=int(index != own))
                    if index != own:
                        self.assertEqual((path.read_bytes(), done.stdout), (sample.read_bytes(), ""))
            notes = self.file("notes.txt", "precious")
            self.write(output, notes, "--force")
            self.assertNotEqual(notes.read_bytes(), b"precious")

    def test_a_missing_folder_is_found_before_the_work(self):
        for output in self.OUTPUTS:
            done = self.write(output, self.folder() / "no" / "out", "--force", status=1, says="folder is missing")
            self.assertEqual(done.stdout, "")

    def test_art_is_no_picture_to_replace(self):
        lone, mod = self.game("", ["#"]), self.game()
        sprite, link = mod.write("sprites/unused.png", driver.plain_png(4, 4)), self.file("link.png")
        link.symlink_to(self.walker.path / "tilesets/legend.png")
        lone.level("test", ["h", "#"], h="hero")
        for output in self.PICTURES:
            self.write(output, link, status=1, says="part of the game")
            self.write(output, sprite, "--mod", mod.path, status=1, says="part of the game")
            self.write(output, lone.path / "tilesets/legend.png", level=lone.path / "levels/test.tmx", status=1,
                       says="the map uses it")

    def test_a_picture_in_the_games_folder_can_be_drawn_again(self):
        for output in self.PICTURES:
            self.write(output, self.walker.path / "preview.png")

    def test_no_output_takes_the_place_of_the_input_or_of_another(self):
        keys = self.file("keys", "1 right")
        self.walker.pogo("run", "--input", keys, "--trace", keys, "--force", status=2, says="both name")
        path = self.file("out")
        self.walker.pogo("run", "--save", path, "--screenshot", f"{path.parent}/./out", status=1, says="not a PNG")
        self.walker.pogo("run", "--load", path, "--save", path)


driver.main()
