"""The examples in docs/library.md do what the page says."""

import subprocess

import driver
import manual

BUILD = driver.PROGRAM.parent
PAGE = "docs/library.md"
HERO = 'actor "hero" { group = "hero", tick = function(self) if world.held.right then self:nudge(1, 0) end end }'


class Library(driver.Case):
    def compile_and_run(self, source, game):
        program, sanitizers = self.file("example"), driver.build_setting("POGO_SANITIZE")
        compiler = driver.build_setting("CMAKE_C_COMPILER")
        subprocess.run([compiler, "-std=c11", "-Wall", "-Werror", self.file("main.c", source),
                        *([f"-fsanitize={sanitizers}"] if sanitizers else []), f"-I{driver.ROOT / 'include'}",
                        f"-L{BUILD}", f"-Wl,-rpath,{BUILD}", "-lpogo", "-o", program], check=True)
        return subprocess.check_output([program, game.path], text=True)

    def test_stepping_a_level(self):
        game = self.game(HERO, ["h.......", "########"], h="hero")
        self.assertEqual(self.compile_and_run(manual.examples(PAGE, "c")[0], game), "x = 78\n")

    def test_adding_a_behaviour(self):
        stepping, behaviour = manual.examples(PAGE, "c")
        listed = ".behaviours = (const pogo_behaviour *[]){&bouncing}, .behaviour_count = 1, .folder"
        source = behaviour + stepping.replace(".folder", listed).replace('"x")', '"bounces")')
        lua = manual.examples(PAGE, "lua")[0] + 'patch "ball" { group = "hero" }'
        game = self.game(lua, [".", ".", ".", "b", ".", "#"], b="ball")
        self.assertEqual(self.compile_and_run(source, game), "x = 3\n")


driver.main()
