"""Runs each fenced block of the manual, or knows what else does. A block that nothing runs is a failure."""

import re
import shlex
import shutil
import signal
import subprocess
import sys

import driver
import manual

# A page, the start of a block or of a shell line on it, and the file that runs that.
RUN_ELSEWHERE = [
    ("README.md", "tools/play.sh", ".ci/run"),
    ("README.md", "tools/test.sh", ".ci/run"),
    ("docs/formats.md", "START = ", "tests/game/formats_test.py"),
    ("docs/installing.md", "cmake --preset release", "tools/test.sh"),
    ("docs/installing.md", "cmake --build --preset release", "tools/test.sh"),
    ("docs/installing.md", "ctest --preset release", "tools/test.sh"),
    ("docs/installing.md", "cmake --install", "tools/check_install.sh"),
    ("docs/installing.md", "# find_package(pogo)", "tools/check_install.sh"),
    ("docs/installing.md", "tick 14: bounce 1", "tests/tooling/products_test.py"),
    ("docs/keen.md", "pogo import", "tests/docs/keen_test.py"),
    ("docs/keen.md", "pogo new swamp", "tests/docs/keen_test.py"),
    ("docs/keen.md", "-- Slugs take", "tests/docs/keen_test.py"),
    ("docs/library.md", "#include <pogo/pogo.h>", "tests/docs/library_test.py"),
    ("docs/library.md", "#include <pogo/behaviour.h>", "tests/docs/library_test.py"),
    ("docs/library.md", 'actor "ball"', "tests/docs/library_test.py"),
    ("README.md", "tools/runtime.sh", "tools/check_ports.sh"),
    ("docs/shipping.md", "pogo pack --game", "tests/ports/ports.py"),
    ("docs/speed.md", "xvfb-run -a python3 -m tools.benchmark", "tests/tooling/benchmark_test.py"),
]
# tests/docs/tutorial_test.py and game_test.py follow these blocks in order.
TUTORIAL = [(page, language) for page in ("docs/tutorial.md", "docs/game.md") for language in ("sh", "lua")]

ROOM = ["." * 24] * 5
FLAT = [*ROOM, ".h...e".ljust(24, "."), "#" * 24]
MESSAGE = re.compile(r"[\w./]+:\d+: .*\n")


def is_run_elsewhere(page, text):
    return any(page == listed and text.startswith(start) for listed, start, _ in RUN_ELSEWHERE)


def ignore_interrupts():
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class Pages(driver.Case):
    def test_every_block(self):
        for page in manual.pages():
            self.home, self.lua = self.readers_folder(), ""
            for block in manual.blocks(page):
                if not is_run_elsewhere(page, block.text) and (page, block.language) not in TUTORIAL:
                    with self.subTest(page=page, block=block.text.splitlines()[0]):
                        self.runner_of(block)(block)
            if self.lua:
                with self.subTest(page=page, block="its Lua"):
                    self.check_lua()

    def test_what_is_run_elsewhere_is_still_there(self):
        for page, start, runner in RUN_ELSEWHERE:
            with self.subTest(page=page, block=start):
                self.assertTrue(any(f"\n{start}" in f"\n{block.text}" for block in manual.blocks(page)))
                self.assertTrue((driver.ROOT / runner).is_file())

    def runner_of(self, block):
        by_language = {"sh": self.run_shell, "lua": self.gather_lua, "ini": self.load_settings}
        by_start = {"pogo ": self.compare_usage, "motion 0:": self.compare_motions, "# Run up": self.play_input,
                    "my-mod/": self.compare_layout}
        if block.language in by_language:
            return by_language[block.language]
        if MESSAGE.fullmatch(block.text):
            return self.compare_message
        found = [runner for start, runner in by_start.items() if block.text.startswith(start)]
        self.assertTrue(found, "Nothing runs this block. Give it a runner, or a row in RUN_ELSEWHERE.")
        return found[0]

    # ---- Commands ----

    def readers_folder(self):
        """Holds the files that the pages suppose their reader to have."""
        home, mod = self.folder(), self.mod('level "sky/one" { listed = true }')
        level = mod.level("sky/one", FLAT, h="hero", e="exit")
        level.write_text(level.read_text().replace("../", "../../"))
        shutil.copytree(mod.path, home / "my-mod")
        shutil.make_archive(home / "other", "zip", self.mod('actor "eel" {}').path)
        shutil.copytree(self.game('actor "hero" {}', FLAT, h="hero", e="hero").path, home / "my-game")
        (home / "sketches").mkdir()
        (home / "sketches" / "idea.tmx").write_text(driver.map_text(FLAT, h="hero", e="exit"))
        shutil.copytree(mod.path / "tilesets", home / "tilesets")
        (home / "docs").symlink_to(driver.ROOT / "docs")
        return home

    def run_shell(self, block):
        for line in block.text.splitlines():
            words = [word.replace("~", str(self.home)) for word in shlex.split(line, comments=True)]
            if not words or is_run_elsewhere(block.page, line):
                continue
            if words[0] in ("pogo", "build/pogo"):
                self.run_pogo(words[1:] or ["play"])
            elif words[0] == "printf":
                subprocess.run(line, shell=True, cwd=self.home, check=True)
            elif words[0] == "tools/solver_benchmark.py":
                self.run_solver_benchmark(words)
            else:
                self.fail(f"Nothing runs `{line}`. Run it here, or give it a row in RUN_ELSEWHERE.")

    def run_pogo(self, words):
        if words[0] == "play":
            self.open_and_close(words)
        elif words[0] == "solve":
            self.start_to_solve(words)
        else:
            self.assertEqual(self.pogo(*words, cwd=self.home).stderr, "")

    def open_and_close(self, words):
        """The program ignores interrupts until it has set up its own way to end on one."""
        drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        with subprocess.Popen([driver.PROGRAM, *words], cwd=self.home, env={**self.environment(), **drivers},
                              stderr=subprocess.PIPE, text=True, preexec_fn=ignore_interrupts) as window:
            for _ in range(240):
                try:
                    said = window.communicate(timeout=0.25)[1]
                    return self.assertEqual((window.returncode, said), (0, ""))
                except subprocess.TimeoutExpired:
                    window.send_signal(signal.SIGINT)
            window.kill()
        self.fail("The window did not close.")

    def start_to_solve(self, words):
        """The search is cut short, and the demo's own replay stands in for the one that it would have written."""
        self.assertIn("gave up", self.pogo(*words, "--ticks", 1000, cwd=self.home, status=1).stdout)
        if "--map" in words:
            self.assertTrue((self.home / words[words.index("--map") + 1]).is_file())
        if "-o" in words:
            shutil.copy(driver.ASSETS / "replays" / f"{words[1]}.replay", self.home / words[words.index("-o") + 1])

    def run_solver_benchmark(self, words):
        """Later flags win, so it solves one small level once."""
        small = self.mod(rows=FLAT, h="hero", e="exit")
        printed = subprocess.check_output([sys.executable, *words, "--program", driver.PROGRAM, "--seeds", "1",
                                           "--level", "test", "--mod", small.path], cwd=driver.ROOT, text=True)
        self.assertRegex(printed, r"\n\| 0 \|.* MiB ")

    def compare_usage(self, block):
        command = re.findall(r"^pogo ([a-z]+)", block.text)
        self.assertEqual(self.pogo(*command, "--help").stdout.splitlines()[0], f"Usage: {block.text.strip()}")

    # ---- Lua ----

    def gather_lua(self, block):
        """A page's blocks build on one another. One that starts with `self` is the body of a hook."""
        if block.text.startswith("return {"):
            return self.check_translation(block)
        is_body = block.text.startswith("self")
        self.lua += f'actor "sample" {{ tick = function(self)\n{block.text}end }}\n' if is_body else block.text

    def check_translation(self, block):
        game = self.game('actor "hero" {}', ["h"], h="hero")
        game.write("languages/fr.lua", block.text)
        self.assertEqual(game.pogo("check").stderr, "")

    def check_lua(self):
        """As a mod of the demo, with each kind placed in a level. The checker runs every hook."""
        kinds = dict(zip("abcdfgijkl", re.findall(r'^actor "(\w+)"', self.lua, re.MULTILINE)))
        mod = self.mod(self.lua)
        for level in ["test", *re.findall(r'^level "(\w+)"', self.lua, re.MULTILINE)]:
            mod.level(level, [*ROOM, f".h.{'.'.join(kinds):.<20}e", "#" * 24], h="hero", e="exit", **kinds)
        problems = mod.pogo("check").stderr.splitlines()
        expected = re.compile("^replays/|leads to the level")  # the sample changes the hero, and its level stands alone
        self.assertEqual([line for line in problems if not expected.search(line)], [])
        self.assertEqual(len(mod.trace(ticks=3)), 4)

    # ---- Other text ----

    def load_settings(self, block):
        """A file with a fault would be copied aside."""
        user = self.file("settings.txt", block.text).parent
        self.open_and_close(["play", "--user-dir", user])
        self.assertEqual([path.name for path in user.glob("settings*")], ["settings.txt"])

    def play_input(self, block):
        game = self.game('actor "hero" { vars = { held = false },'
                         "tick = function(self) self.held = world.held.jump end }", ["h"], h="hero")
        self.assertEqual(game.trace(buttons=block.text).column("hero", "held"),
                         [False] * 21 + [True] * 12 + [False] * 35)

    def compare_motions(self, block):
        for motion, line in enumerate(block.text.splitlines()):
            game = self.game(f'actor "a" {{ motion = {motion}, ticks = 3, move = {{ x = 6 }}, vars = {{ thought = 0 }},'
                             "think = function(self) self.thought = world.tick end }", ["a......"], a="a")
            trace = game.trace(ticks=6)
            x, thought = trace.column("a", "x"), trace.column("a", "thought")
            ticks = [f"{x[t] - x[t - 1]}{'t' if thought[t] == t else ''}" for t in range(1, 7)]
            self.assertEqual(line.split(), ["motion", f"{motion}:", *ticks])

    def compare_layout(self, block):
        """Each name is one that the demo, a new mod or an example has."""
        self.pogo("new", "fresh", cwd=self.home)
        folders = [driver.ASSETS, self.home / "fresh", *(driver.ROOT / "docs" / "examples").iterdir()]
        for name in re.findall(r"(?:^| {2})(\w+/|game\.lua)", block.text.partition("\n")[2], re.MULTILINE):
            self.assertTrue(any((folder / name).exists() for folder in folders), name)

    def compare_message(self, block):
        """Makes the mistake, and expects the page's very words after the file and line."""
        words = block.text.partition(": ")[2]
        mod = self.mod(rows=FLAT, h="hero", e="exit")
        if "wrom" in words:
            mod.write("actors/worm.lua", 'actor "worm" {}')
            mod.level("test", ["h" + "w" * 15 + "x"], h="hero", w="worm", x="wrom")
        elif "rets" in words:
            mod.write("actors/snail.lua", manual.examples(block.page, "lua")[0].replace('= "rest"', '= "rets"'))
        elif "ell.png" in words:
            mod.write("sprites/eel.png", driver.plain_png(16, 16))
            mod.write("actors/eel.lua", 'actor "eel" { sheet = { image = "sprites/ell.png" } }')
        elif "wobbel" in words:
            mod.write("actors/jelly.lua", manual.examples(block.page, "lua")[0].replace('("wobble")', '("wobbel")'))
        mod.pogo("check", status=1, says=words)


driver.main()
