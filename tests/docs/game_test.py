"""Carries out docs/game.md, and tries what it promises."""

import shutil
import subprocess
import sys

import desktop
import driver

sys.path.append(str(driver.ROOT))
from tools import tutorial  # noqa: E402


class MakingAGame(desktop.Case):
    def run_command(self, words):
        """This build's player stands in for the runtime of Linux. tests/ports/ packs for the other systems."""
        self.commands.append(words[0])
        if words[0] == "play":
            words[words.index("--game") + 1] = self.home / words[words.index("--game") + 1]
            self.assertEqual(desktop.Window(self, [*words, "--user-dir", self.user]).interrupt(), "")
        elif words[0] == "pack":
            missing = {} if "linux" in words else {"status": 1, "says": "tools/runtime.sh"}
            self.pogo(*words, "--runtimes", self.runtimes, cwd=self.home, **missing)
        else:
            self.assertEqual(self.pogo(*words, cwd=self.home).stderr, "")

    def test_from_nothing_to_a_packed_game(self):
        self.home, self.commands = self.folder(), []
        self.runtimes = self.file("linux").parent
        (self.runtimes / "linux").mkdir()
        (self.runtimes / "linux" / "player").symlink_to(driver.PROGRAM.parent / "player")
        (self.runtimes / "linux" / "LICENCES.txt").write_text("terms")
        shutil.copy(driver.PROGRAM.parent / "engine.txt", self.runtimes / "linux")
        tutorial.follow(self.home, self.run_command, driver.ROOT / "docs" / "game.md")
        self.assertEqual(self.commands, ["new", "play", "refresh", "play", "solve", "check", *["pack"] * 3, "archive"])

        game = self.home / "harbour"
        self.assertIn('type="balloon"', (game / "tilesets" / "harbour_actors.tsx").read_text())
        buttons = self.file("buttons.txt", "88 right\n40")
        walk = self.pogo("run", "market", "--game", game, "--input", buttons, "--trace", "-")
        self.assertLess(min(driver.Trace(walk.stdout).column("hero", "y")[88:]), 80)

        shutil.unpack_archive(self.home / "harbour-linux.zip", out := self.folder())
        [program] = out.rglob("Wick and the Weather")
        program.chmod(0o755)
        played = subprocess.check_output([program, "run", "market", "--replay", game / "replays" / "market.replay"],
                                         env=self.environment(), text=True)
        self.assertIn("won", played)


driver.main()
