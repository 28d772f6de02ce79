"""Carries out docs/tutorial.md, and tries what it promises."""

import re
import shutil
import sys

import desktop
import driver

sys.path.append(str(driver.ROOT))
from tools import tutorial  # noqa: E402

ONTO_THE_JELLY = "14 right\n6 right jump\n9 right\n40"


class Tutorial(desktop.Case):
    def run_command(self, words):
        self.commands.append(words[0])
        if words[0] != "play":
            self.assertEqual(self.pogo(*words, cwd=self.home).stderr, "")
            return
        words[words.index("--mod") + 1] = self.home / words[words.index("--mod") + 1]
        window = desktop.Window(self, [*words, "--user-dir", self.user])
        self.assertEqual(window.interrupt(), "")

    def height_of_bounce(self, mod):
        trace = self.pogo("run", "glade_pond", "--mod", mod, "--input", self.file("buttons.txt", ONTO_THE_JELLY),
                          "--trace", "-", cwd=self.home).stdout
        self.assertIn("wobble", driver.Trace(trace).column("glade_jelly", "action"))
        heights = driver.Trace(trace).column("hero", "y")
        return heights[0] - min(heights)

    def test_from_nothing_to_a_shared_zip(self):
        self.home, self.commands = self.folder(), []
        page = tutorial.PAGE.read_text(encoding="utf-8")
        tutorial.follow(self.home, self.run_command)
        self.assertEqual(self.commands, ["new", "play", "play", "check", "solve", "play"])

        script = self.home / "glade" / "actors" / "jelly.lua"
        lua, height = script.read_text(), self.height_of_bounce("glade")
        script.write_text(lua.replace("power = 9", "power = 12"))
        self.assertGreater(self.height_of_bounce("glade"), height + 16)
        script.write_text(lua.replace('("wobble")', '("wobbel")'))
        self.pogo("check", "--mod", "glade", cwd=self.home, status=1, says=re.findall(r"```\n(glade/.*)\n", page)[0])

        shutil.rmtree(self.home / "glade")
        self.assertEqual(self.height_of_bounce("glade.zip"), height)

    def test_its_pictures_are_there(self):
        pictures = re.findall(r"\]\((images/.*?)\)", tutorial.PAGE.read_text(encoding="utf-8"))
        self.assertEqual([(tutorial.PAGE.parent / name).is_file() for name in pictures], [True] * 3)


driver.main()
