"""pogo pack. This build's own player stands in for a runtime; tests/ports/ plays the real ones."""

import io
import os
import shutil
import struct
import subprocess
import zipfile

import driver

ROOM = ["." * 8, ".h......", "#" * 8]
HERO = 'actor "hero" { tick = function(self) self:nudge(1, 0); if self.x > 100 then world.win() end end }'


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Mods(driver.Case):
    def setUp(self):
        self.moth, self.reef = self.game(HERO, ROOM, h="hero"), self.folder() / "reef"
        self.pogo("new", self.reef, *self.moth.flags)

    def pack(self, output, **options):
        return self.moth.pogo("pack", "--mod", self.reef, "-o", output, **options)

    def test_leaves_out_what_only_its_author_needs_and_plays_the_same(self):
        spare = ["sprites/eel.aseprite", "levels/reef.tmx~", ".git/HEAD", "old.zip", "reef.tiled-session"]
        for name in [*spare, "LICENSE"]:
            (self.reef / name).parent.mkdir(exist_ok=True)
            (self.reef / name).write_text("text")
        spare += [name for name in contents(self.reef) if name.startswith((".", "stock/"))]
        self.pack(packed := self.file("reef.zip"))
        self.assertEqual(members(packed.read_bytes()), {k: v for k, v in contents(self.reef).items() if k not in spare})
        self.moth.pogo("run", "reef", "--mod", self.reef, "--ticks", 50, "--record", replay := self.file("a.replay"))
        self.assertEqual(self.moth.pogo("run", "--mod", packed, "--replay", replay).stderr, "")

    def test_the_same_files_give_the_same_bytes_wherever_and_whenever_they_were_made(self):
        self.pack(first := self.file("a.zip"))
        self.reef = shutil.copytree(self.reef, self.folder() / "wrapped" / "other").parent
        os.utime(self.reef / "other" / "actors" / "reef.lua", (0, 0))
        self.pack(second := self.file("b.ZIP"))
        self.assertEqual(first.read_bytes(), second.read_bytes())

    def test_an_error_packs_nothing(self):
        (self.reef / "actors" / "eel.lua").write_text('\nactor "eel" { tick = function(self) self:jmup() end }')
        for output in self.file("reef.zip"), self.file("out"):
            self.pack(output, status=1, says=["eel.lua:2:", "nothing was packed"])
            self.assertFalse(output.exists())

    def test_output_inside_the_mod_is_not_packed_again(self):
        self.pack(first := self.file("a.zip"))
        for name in "dist", "reef.zip", "dist", "reef.zip":
            self.pack(self.reef / name)
        self.assertEqual((self.reef / "reef.zip").read_bytes(), first.read_bytes())

    def test_replaces_only_its_own_zip(self):
        own, other = self.file("own.zip"), self.file("other.zip")
        self.pack(own)
        (self.reef / "CREDITS").write_text("Zoë")
        self.pack(own)
        self.assertIn("CREDITS", members(own.read_bytes()))
        with zipfile.ZipFile(other, "w") as archive:
            archive.writestr("diary.txt", "secret")
        self.pack(other, status=1, says="other.zip: nothing was written")
        self.assertEqual(members(other.read_bytes()), {"diary.txt": b"secret"})

    def test_in_a_folder_it_replaces_only_what_it_wrote(self):
        out = self.file("out")
        (self.reef / "gone.txt").write_text("soon")
        self.pack(out)
        (self.reef / "gone.txt").unlink()
        (out / "mine.txt").write_text("mine")
        self.pack(out)
        self.assertEqual([(out / name).exists() for name in ("gone.txt", "mine.txt")], [False, True])

        before = contents(out)
        (self.reef / "mine.txt").write_text("the mod's")
        self.pack(out, status=1, says="mine.txt: nothing was written")
        self.assertEqual(contents(out), before)
        (self.reef / "mine.txt").unlink()
        (out / "actors" / "reef.lua").write_text("-- edited")
        self.pack(out, status=1, says="reef.lua: nothing was written")
        self.assertEqual(contents(out), {**before, "actors/reef.lua": b"-- edited"})

    def test_a_folder_or_file_of_the_users_is_refused(self):
        before = contents(self.reef)
        for output in self.reef, self.reef / "README.md":
            self.pack(output, status=1, says="nothing was written")
        self.assertEqual(contents(self.reef), before)

    def test_wrong_flags(self):
        self.pogo("pack", "-o", "a.zip", status=2, says="give --mod")
        self.pogo("pack", "--for", "linux", status=2, says="with -o")
        self.pogo("pack", "--for", "dos", "-o", "a", status=2, says='not "dos"')


class Games(driver.Case):
    def setUp(self):
        self.runtimes = self.folder()
        for system, name in ("linux", "player"), ("windows", "player.exe"):
            (self.runtimes / system).mkdir()
            (self.runtimes / system / name).symlink_to(driver.PROGRAM.parent / "player")
            (self.runtimes / system / "LICENCES.txt").write_text("terms")
            shutil.copy(driver.PROGRAM.parent / "engine.txt", self.runtimes / system)

    def moth(self, settings='id = "moth", title = "Moth"'):
        return self.game(HERO, ROOM, f"game {{ {settings} }}", h="hero")

    def pack(self, game, *words, name="out", system="linux", **options):
        game.pogo("pack", "--for", system, "--runtimes", self.runtimes, "-o", out := self.file(name), *words, **options)
        return out

    def replay(self, program, replay):
        done = subprocess.run([program, "run", "--replay", replay], env=self.environment(), capture_output=True,
                              text=True, cwd="/")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def test_plays_with_its_mods_in_order_once_the_sources_are_gone(self):
        game, mods = self.moth(), [self.folder(), self.folder()]
        for number, mod in enumerate(mods):
            (mod / "actors").mkdir()
            (mod / "actors" / "a.lua").write_text(f'actor "eel{number}" {{}}\ngame {{ vars = {{ n = {number} }} }}')
        flags = ["--mod", mods[0], "--mod", mods[1]]
        said = game.pogo("run", *flags, "--ticks", 9, "--record", replay := self.file("a.replay")).stdout
        out = self.pack(game, *flags)
        for folder in game.path, *mods:
            shutil.rmtree(folder)
        self.assertEqual(self.replay(out / "Moth", replay), said)

    def test_a_replay_of_a_past_release_plays(self):
        game = self.moth()
        said = game.pogo("run", "--ticks", 9, "--record", replay := self.file("a.replay")).stdout
        game.pogo("archive", "1.0")
        game.write("actors/test.lua", HERO.replace("1, 0", "2, 0"))
        self.assertEqual(self.replay(self.pack(game) / "Moth", replay), said)

    def test_a_zip_has_the_folders_files_with_the_program_marked_as_one(self):
        game = self.moth('id = "moth", title = "Moth", icon = "icon.png"')
        game.write("icon.png", driver.plain_png(24, 10))
        files, packed = contents(self.pack(game)), self.pack(game, name="moth.zip")
        del files[".pogo-pack"]
        self.assertEqual(members(packed.read_bytes()), files)
        self.assertEqual(sorted(files), ["LICENCES.txt", "Moth", "data/game.zip", "icon.png"])
        self.assertEqual(struct.unpack(">2I", files["icon.png"][16:24]), (256, 256))
        with zipfile.ZipFile(packed) as archive:
            self.assertEqual([item.filename for item in archive.infolist() if item.external_attr >> 16 & 1], ["Moth"])

    def test_any_title_gives_one_plain_file_name(self):
        names = {"../../a/b": "a b", 'Wer?  "Ich": $(x)': "Wer Ich $(x)", "Мотылёк 蛾": "Мотылёк 蛾", "-rf": "rf",
                 "...": "Game", "nul.x": "Play nul.x", "COM1": "Play COM1", "Data": "Play Data", "a\u202Eb": "a b",
                 "é" * 60: "é" * 50}
        for title, name in names.items():
            with self.subTest(title):
                out = self.pack(self.moth(f'id = "moth", title = [[{title}]]'))
                self.assertEqual(set(os.listdir(out)), {name, "data", "LICENCES.txt", ".pogo-pack"})

    def test_a_game_with_no_id_is_warned_of(self):
        self.pack(self.moth(""), says="game.lua: warning: the game has no id")

    def test_a_runtime_of_another_version_is_refused(self):
        (self.runtimes / "linux" / "engine.txt").write_text("0" * 64)
        self.assertFalse(self.pack(self.moth(), status=1, says="another version of Pogo").exists())

    def test_a_game_that_must_not_ship_is_refused_with_its_reason(self):
        (game := self.moth()).write("DO_NOT_SHIP.txt", "\ufeffIts art\r\nis borrowed.\r\n \r\nMore.\r\n")
        out = self.pack(game, status=1, says="DO_NOT_SHIP.txt: this game may not be packed for others. "
                                             "Its art is borrowed.\n")
        self.assertFalse(out.exists())

    def test_a_missing_or_damaged_runtime_names_its_command(self):
        game, manifest = self.moth(), self.runtimes / "windows" / "program.manifest"
        self.pack(game, system="web", status=1, says=["is missing", '"tools/runtime.sh web"'])
        self.pack(game, system="windows", status=1, says=["lacks this file", '"tools/runtime.sh windows"'])
        manifest.write_text("")
        out = self.pack(game, system="windows", status=1, says=["is damaged", '"tools/runtime.sh windows"'])
        self.assertFalse(out.exists())


driver.main()
