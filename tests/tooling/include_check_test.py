"""The build refuses a file that breaks the layering."""

import os
import shutil
import subprocess

import driver

CMAKE = os.environ.get("CMAKE", "cmake")


def run(*words):
    return subprocess.run([CMAKE, *map(str, words)], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


class Rules(driver.Case):
    def check(self, name, text):
        root = self.folder()
        (root / name).parent.mkdir(parents=True)
        (root / name).write_text(text + "\n")
        return run(f"-DROOT={root}", "-DORDER=base,sim,stock,files,map,script,content,game,media,author,ui,api", "-P",
                   driver.ROOT / "cmake" / "CheckIncludes.cmake")

    def refused(self, name, text, says):
        with self.subTest(text):
            done = self.check(name, text)
            self.assertNotEqual(done.returncode, 0)
            self.assertIn(f"src/{name}: {says}", " ".join(done.stdout.split()))

    def allowed(self, name, text):
        with self.subTest(text):
            done = self.check(name, text)
            self.assertEqual(done.returncode, 0, done.stdout)

    def test_a_folder_includes_only_those_before_it(self):
        self.allowed("sim/a.c", '#include "base/fixed.h"\n#include "sim/world.h"')
        for line in ['#include "game/play.h"', '#  include"game/play.h"', "#include <game/play.h>",
                     '\t#\tinclude\t"game/play.h"']:
            self.refused("script/bind/a.h", line, "script may not include from game")

    def test_there_is_no_way_round_through_a_parent_folder(self):
        self.refused("sim/a.c", '#include "../game/play.h"', "sim may not include from ..")
        self.refused("sim/a.c", '#include "base/../game/play.h"', "sim may not include from ..")

    def test_only_api_and_cli_see_the_public_headers(self):
        self.allowed("api/a.c", '#include "pogo/pogo.h"\n#include "ui/app.h"')
        self.refused("ui/a.c", "#include <pogo/pogo.h>", "ui may not include from pogo")

    def test_cli_sees_nothing_else(self):
        self.allowed("cli/a.c", '#include "cli.h"\n#include "pogo/pogo.h"\n#include <sys/stat.h>')
        self.refused("cli/a.c", '#include "base/report.h"', "cli may not include from base")

    def test_libraries_stay_in_their_folders(self):
        self.refused("stock/a.c", "#include <math.h>", "stock may use only the C library")
        self.refused("stock/a.c", '#include "math.h"', "stock may use only the C library")
        self.refused("game/a.c", "#include <SDL.h>", "only media and ui may use SDL.h")
        self.refused("game/a.c", '#include "SDL.h"', "only media and ui may use SDL.h")
        self.refused("content/a.c", "#include <lua.h>", "only script may use lua.h")
        self.refused("map/a.c", "#include <expat.h>", "only map/tiled may use expat.h")
        self.refused("author/a.c", '#include "map/tiled/node.h"', "only map/tiled may use map/tiled/node.h")
        self.refused("game/a.c", "#include <zip.h>", "only files may use zip.h")
        self.allowed("author/a.c", '#include "files/zip.h"')
        self.allowed("media/a.c", "#include <SDL.h>")
        self.allowed("base/platform_posix.c", "#include <unistd.h>")

    def test_the_simulation_has_no_floating_point(self):
        for line in ["float x;", "int a[2]; double b;", "x = y * 0.5;", "x = y * 0.5f;", "x = y * .5;", "x = y / 2.;",
                     "x = 1e3;", "x = 0x1p4;", "*out = (int)(y * 1.5);", "/* half */ x = y * 0.5;",
                     "x = strtod(text, NULL);"]:
            self.refused("sim/a.c", line, "sim may not use floating point")
        self.allowed("content/a.c", "double x = 0.5;")

    def test_words_and_names_are_not_floating_point(self):
        self.allowed("sim/a.c", '/* A double jump,\n   at 0.5 px. */\nconst char *text = "float \\" 1.5"; // 2.5\n'
                                "int double_jump = v2.x + 0x1e3 + a[0].b + '\"';")


class Build(driver.Case):
    def test_the_library_is_not_built_from_a_file_that_breaks_a_rule(self):
        root = self.folder()
        # The real build, of a tree with three files and so nothing to embed, and no player.
        lines = (driver.ROOT / "CMakeLists.txt").read_text().splitlines(keepends=True)
        left_out = ("pogo_embed(", "include(cmake/Runtime.cmake)")
        (root / "CMakeLists.txt").write_text("".join(line for line in lines if not line.startswith(left_out)))
        shutil.copytree(driver.ROOT / "cmake", root / "cmake")
        (root / "assets").mkdir()
        shutil.copy(driver.ASSETS / "game.lua", root / "assets")
        for name, text in [("base/a.c", "float half = 0.5f;"), ("sim/a.c", "int tick;"),
                           ("cli/main.c", "int main(void) { return 0; }")]:
            (root / "src" / name).parent.mkdir(parents=True)
            (root / "src" / name).write_text(text + "\n")
        done = run("-S", root, "-B", root / "build", "-DPOGO_TESTS=OFF", "-DPOGO_INSTALL=OFF")
        self.assertEqual(done.returncode, 0, done.stdout)
        done = run("--build", root / "build")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("src/base/a.c: base may not use floating point", done.stdout)

        (root / "src/base/a.c").write_text("int half = 128;\n")
        done = run("--build", root / "build")
        self.assertEqual(done.returncode, 0, done.stdout)


driver.main()
