"""Packed games, and Pogo itself, on the Windows runtime under Wine."""

import fcntl
import os
import re
import shutil
import subprocess
import threading
import time
from pathlib import Path

import desktop
import driver
import galaxy
import ports

POGO = ports.RUNTIMES / "windows" / "pogo.exe"
WINE = {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=", "LC_ALL": "C.UTF-8"}
GREEN = b"\x02\xfc\x03"


def headers(program):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True, errors="replace")


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def write_small_keen(folder):
    original = galaxy.Game()
    original.level(0, ["m."], m=galaxy.info(3))
    original.level(1, ["k..", "###"], k=galaxy.info(1))
    original.write(folder)


class Windows(ports.Port, desktop.Case):
    SYSTEM, SUFFIX = "windows", ".exe"

    @classmethod
    def setUpClass(cls):
        """Wine is slow to start, and belongs to one display, so the tests share both."""
        cls.screen = desktop.Case()
        cls.addClassCleanup(cls.screen.doCleanups)
        cls.screen.setUp()
        environment = cls.screen.desktop_environment
        environment.update(WINE, WINEPREFIX=str(cls.screen.folder()), SDL_VIDEODRIVER="windows")
        cls.drive = Path(environment["WINEPREFIX"]) / "drive_c"
        subprocess.run(["wineserver", "--persistent"], env=environment, check=True)
        for word in "--wait", "--kill":
            cls.addClassCleanup(subprocess.run, ["wineserver", word], env=environment)
        subprocess.run(["wineboot", "--init"], env=environment, check=True, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)

    def setUp(self):
        self.frame_buffer, self.desktop_environment = self.screen.frame_buffer, dict(self.screen.desktop_environment)
        self.addCleanup(shutil.rmtree, self.user_folder(), ignore_errors=True)

    def command(self, program):
        return ["wine", program]

    def user_folder(self):
        return next(self.drive.glob("users/*/AppData/Roaming")) / "pogo"

    def test_a_packed_game_has_no_console_and_has_its_title_and_icon(self):
        game = self.moth(settings='icon = "sprites/hero.png"')
        game.write("game.lua", (game.path / "game.lua").read_text().replace('"Moth"', '"Мотылёк: 🦋"'))
        program = self.packed("Мотылёк 🦋", *game.flags)
        self.assertIn("(Windows CUI)", headers(POGO))
        self.assertIn("(Windows GUI)", headers(program))
        for library in re.findall(r"DLL Name: (.*)", headers(POGO) + headers(program)):
            self.assertTrue((self.drive / "windows/system32" / library.lower()).exists(), library)
        subprocess.run(["x86_64-w64-mingw32-windres", "-i", program, "-J", "coff", "-o", script := self.file("a.rc")],
                       check=True)
        self.assertRegex(script.read_text(), r'VALUE "FileDescription", L"\\x041c\\x043e.*: \\xd83e\\xdd8b"')
        self.assertEqual(len(re.findall(r"RT_ICON", script.read_text())), 5)
        self.assertIn("RT_GROUP_ICON", script.read_text())

    def test_every_command_takes_paths_of_any_alphabet_and_length(self):
        home = self.folder().joinpath("Zoë's 地図", *["папка " + "x" * 60] * 4)
        mod, out = windows_path(home / "риф"), windows_path(home) + "\\"
        level = re.search(r"pogo play (\S+)", self.start(POGO, "new", mod))[1]
        self.assertIn("no problems", self.start(POGO, "check", "--mod", mod))
        self.start(POGO, "render", mod + f"\\levels\\{level}.tmx", "--mod", mod, "-o", out + "карта.png")
        self.start(POGO, "solve", level, "--mod", mod, "-o", out + "путь.replay")
        self.assertIn("won", self.start(POGO, "run", "--mod", mod, "--replay", out + "путь.replay"))
        self.start(POGO, "pack", "--mod", mod, "-o", out + "риф.zip")
        self.assertEqual(set(os.listdir(home)), {"риф", "карта.png", "путь.replay", "риф.zip"})
        self.pogo("pack", "--mod", home / "риф", "-o", here := self.file("reef.zip"))
        self.assertEqual(here.read_bytes(), (home / "риф.zip").read_bytes())

        game = self.moth()
        self.start(POGO, "archive", "1.0", "--game", windows_path(game.path))
        self.assertTrue((game.path / "past" / "1.0.zip").is_file())
        self.start(POGO, "new", out + "игра", "--standalone")
        self.start(POGO, "refresh", "--game", out + "игра")
        for _ in range(2):
            self.start(POGO, "pack", "--game", out + "игра", "--for", "windows", "-o", out + "готово")
        self.assertTrue((home / "готово" / "data" / "game.zip").is_file())
        self.assertIn("нет такой: there is no such mod", self.start(POGO, "check", "--mod", "нет такой", status=1))

    def test_an_import_gives_the_same_files_and_a_failed_one_leaves_none(self):
        source, here, there = self.folder(), self.folder() / "a", self.folder() / "игры" / "a"
        self.start(POGO, "import", windows_path(source), "-o", windows_path(there), status=1)
        self.assertFalse(there.parent.exists())
        write_small_keen(source)
        self.pogo("import", source, "-o", here)
        self.start(POGO, "import", windows_path(source), "-o", windows_path(there))
        subprocess.run(["diff", "--recursive", "-x", "NOT_IMPORTED.txt", here, there], check=True)

    def test_an_import_from_the_current_folder_goes_to_a_new_one_on_another_drive(self):
        source = self.folder()
        write_small_keen(source)
        self.start(POGO, "import", ".", "-o", "C:\\imports\\keen\\", cwd=source)
        self.assertTrue((self.drive / "imports" / "keen" / "game.lua").is_file())

    def test_an_import_spares_a_file_beside_it_that_is_named_like_the_lock(self):
        source, theirs = self.folder(), self.file(".lock", "theirs")
        write_small_keen(source)
        self.start(POGO, "import", source, "-o", "keen", cwd=theirs.parent)
        self.assertEqual(sorted(os.listdir(theirs.parent)), [".lock", "keen"])
        self.assertEqual(theirs.read_text(), "theirs")

    def test_text_in_other_encodings_is_read_as_on_linux(self):
        game, lua = self.moth(), ports.HERO + " -- 🦋"
        level = (game.path / "levels" / "test.tmx").read_text().replace('name="hero"', 'name="Жук"')
        for script, declared in ("utf-16", "windows-1251"), ("utf-16-be", "ISO-8859-5"), ("utf-8", "Shift_JIS"):
            game.write("actors/test.lua", (("" if script == "utf-16" else "\ufeff") + lua).encode(script))
            game.write("levels/test.tmx", f'<?xml version="1.0" encoding="{declared}"?>\n{level}'.encode(declared))
            words = ["run", *game.flags, "--ticks", 1, "--trace"]
            self.start(POGO, *words, trace := self.file("trace"))
            self.assertEqual(trace.read_text(), self.pogo(*words, "-").stdout)
            self.assertTrue(driver.Trace(trace.read_text()).find("Жук"))
        game.write("actors/test.lua", "\ufeff\n\n\ud800!".encode("utf-16-le", "surrogatepass"))
        self.assertIn("test.lua:3: this line is not UTF-8", self.start(POGO, "run", *game.flags, status=1))

    def test_a_write_replaces_the_whole_file_and_clears_what_a_killed_writer_left(self):
        save, flags = self.file("a.save"), self.moth().flags
        self.start(POGO, "run", *flags, "--ticks", 1, "--save", save)
        os.link(save, earlier := self.file("earlier.save"))
        save.with_name("a.save.77.pogo-tmp").write_text("half")
        self.start(POGO, "run", *flags, "--ticks", 2, "--save", save)
        self.assertEqual(os.listdir(save.parent), ["a.save"])
        for path, tick in (earlier, 1), (save, 2):
            self.assertIn(f"tick {tick}", self.pogo("run", *flags, "--load", path, "--ticks", 0).stdout)
        said = self.start(POGO, "run", *flags, "--ticks", 1, "--save", save.parent / "no" / "a.save", status=1)
        self.assertIn("its folder is missing", said)

    def test_waits_for_the_lock_on_the_user_folder(self):
        game = self.moth()
        self.start(POGO, "--version")
        self.user_folder().mkdir()
        with (self.user_folder() / ".lock").open("w") as lock:
            fcntl.lockf(lock, fcntl.LOCK_EX)  # which is what Wine makes of a lock
            release = threading.Timer(5, fcntl.lockf, [lock, fcntl.LOCK_UN])
            began = time.monotonic()
            release.start()
            self.window(POGO, "play", *game.flags).wait_for("Title")
            self.assertGreaterEqual(time.monotonic() - began, 5)

    def test_the_zip_for_modders_starts_watches_and_packs_a_mod(self):
        pogo = self.unpack(driver.PROGRAM.parent / "pogo-windows.zip") / "pogo" / "pogo.exe"
        self.start(pogo, "new", "reef", cwd=pogo.parent)
        reef = pogo.parent / "reef"
        window = self.window(pogo, "play", "reef", "--mod", reef, "--watch")
        self.assertIsNone(window.find(GREEN))
        (reef / "sprites" / "green.png").write_bytes(driver.plain_png(8, 8, GREEN))
        (reef / "actors" / "green.lua").write_text('hud "green" { var = "score", icon = "sprites/green.png" }')
        window.wait(lambda: window.find(GREEN), "the edit to show")
        window.close()
        window.finish()
        for system in sorted(path.name for path in ports.RUNTIMES.iterdir()):
            with self.subTest(system):
                self.start(pogo, "pack", "--mod", "reef", "--for", system, "-o", "out.zip", cwd=pogo.parent)
                self.pogo("pack", "--mod", reef, "--for", system, "-o", here := self.file("out.zip"))
                self.assertEqual(here.read_bytes(), (pogo.parent / "out.zip").read_bytes())


driver.main()
