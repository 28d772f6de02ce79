"""`pogo archive` keeps a release of a game. tests/game/ plays saves and replays on one."""

import shutil
import zipfile

import driver


class Archive(driver.Case):
    def setUp(self):
        self.it = self.game('actor "hero" {}', ["h", "#"], h="hero")
        self.past = self.it.path / "past"

    def test_it_holds_every_file_but_only_the_names_of_audio_and_no_other_release(self):
        self.it.write("sounds/jump.wav", (driver.ASSETS / "sounds" / "jump.wav").read_bytes())
        self.it.write("lib/é.lua", "return 1")
        self.it.write(".git/config", "")
        self.it.pogo("archive", "1.0")
        self.it.pogo("archive", "1.1")
        with zipfile.ZipFile(self.past / "1.1.zip") as kept:
            files = {name: kept.read(name) for name in kept.namelist()}
        names = ["game.lua", "actors/test.lua", "levels/test.tmx", "lib/é.lua", "tilesets/legend.png"]
        self.assertEqual(files, {"sounds/jump.wav": b"", **{n: (self.it.path / n).read_bytes() for n in names}})
        self.assertEqual((self.past / "1.0.zip").read_bytes(), (self.past / "1.1.zip").read_bytes())

    def test_a_release_is_never_replaced(self):
        self.it.pogo("archive", "1.0")
        before = (self.past / "1.0.zip").read_bytes()
        self.it.write("lib/more.lua", "return 1")
        self.it.pogo("archive", "1.0", status=1, says=["1.0.zip", "another name"])
        self.assertEqual((self.past / "1.0.zip").read_bytes(), before)

    def test_a_name_stays_a_name(self):
        for name in ["../up", "a/b", ".hidden", "a b", "x" * 65]:
            self.it.pogo("archive", name, status=1, says="cannot name a release")
        self.assertFalse(self.past.exists())

    def test_only_a_sound_game_in_a_folder_is_taken(self):
        zipped = shutil.make_archive(self.folder() / "game", "zip", self.it.path)
        self.pogo("archive", "1", "--game", zipped, status=1, says="Name the game's folder")
        self.pogo("archive", "1", status=2, says="--game")
        self.it.pogo("archive", "1", "--mod", zipped, status=2, says="no mods")
        self.it.level("two", ["w"], w="wrom")
        self.it.pogo("archive", "1", status=1, says="two.tmx")
        self.assertFalse(self.past.exists())


driver.main()
