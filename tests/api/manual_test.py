"""The examples in docs/library.md and in the manual's section on pogo run do what the pages say."""

import os
import re
import subprocess

import driver

BUILD = driver.PROGRAM.parent
HERO = 'actor "hero" { group = "hero", tick = function(self) if world.held.right then self:nudge(1, 0) end end }'


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (driver.ROOT / "docs" / page).read_text(), re.DOTALL)


def build_setting(name):
    return re.search(rf"^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)[1]


class Manual(driver.Case):
    def compile_and_run(self, source, game):
        program, sanitizers = self.file("example"), build_setting("POGO_SANITIZE")
        subprocess.run([build_setting("CMAKE_C_COMPILER"), "-std=c11", "-Wall", "-Werror", self.file("main.c", source),
                        *([f"-fsanitize={sanitizers}"] if sanitizers else []), f"-I{driver.ROOT / 'include'}",
                        f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-lpogo", "-o", program], check=True)
        return subprocess.check_output([program, game.path], text=True)

    def test_stepping_a_level(self):
        game = self.game(HERO, ["h.......", "########"], h="hero")
        self.assertEqual(self.compile_and_run(examples("library.md", "c")[0], game), "x = 78\n")

    def test_adding_a_behaviour(self):
        stepping, behaviour = examples("library.md", "c")
        listed = ".behaviours = (const pogo_behaviour *[]){&bouncing}, .behaviour_count = 1, .folder"
        source = behaviour + stepping.replace(".folder", listed).replace('"x")', '"bounces")')
        lua = examples("library.md", "lua")[0] + 'patch "ball" { group = "hero" }'
        game = self.game(lua, [".", ".", ".", "b", ".", "#"], b="ball")
        self.assertEqual(self.compile_and_run(source, game), "x = 3\n")

    def test_pogo_run(self):
        game, folder = self.game(HERO, ["h.......", "########"], h="hero"), self.folder()
        script = next(text for text in examples("commands.md", "sh") if "steps.txt" in text)
        wrapper = 'set -e; pogo() { "$POGO" "$@" --game "$GAME"; }\n'
        printed = subprocess.check_output(["sh", "-c", wrapper + script], cwd=folder, text=True,
                                          env={**os.environ, "POGO": str(driver.PROGRAM), "GAME": str(game.path)})
        self.assertEqual(re.findall(r"tick (\d+)", printed), ["32", "32", "67"])
        self.assertTrue((folder / "later.png").is_file())


driver.main()
