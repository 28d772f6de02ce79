"""pogo new: the mod that it writes, for the demo and for a bare game, and the game of --standalone."""

import json
import re
import shutil
import subprocess
import unittest
import xml.etree.ElementTree as xml

import driver

BUTTONS = "40 right\n12 right jump\n40 right\n12 right jump\n60 right"


class Starting(driver.Case):
    def start(self, name="my mod", game=driver.ASSETS):
        folder = self.file(name)
        self.pogo("new", folder, "--game", game)
        return folder, ["--game", game, "--mod", folder]

    def games(self):
        return [driver.ASSETS, self.game().path]

    def trace(self, level, flags):
        return self.pogo("run", level, *flags, "--input", self.file("buttons.txt", BUTTONS), "--trace", "-").stdout

    def test_it_is_clean_and_can_be_won(self):
        for game in self.games():
            _, flags = self.start(game=game)
            self.assertEqual(self.pogo("check", *flags).stderr, "")
            self.pogo("solve", "my_mod", *flags)

    def test_new_mods_coexist_with_each_other_and_with_the_game(self):
        names = ["one", "Two Words!", "hero", "village", "模组", "模块", "é \"q\" & <b>", "7", "x" * 200]
        mods = [word for name in names for word in ("--mod", self.start(name)[0])]
        done = self.pogo("check", "--game", driver.ASSETS, *mods)
        self.assertEqual([line for line in done.stderr.splitlines() if not re.search("模.*font", line)], [])
        self.assertIn(f" {len(list(driver.ASSETS.glob('levels/*.tmx'))) + len(names)} levels", done.stdout)

    def test_it_never_overwrites(self):
        folder = self.file("game.lua", "mine").parent
        self.pogo("new", folder, status=1, says=[str(folder), "exists already"])
        self.pogo("new", folder / "game.lua", status=1, says="exists already")
        self.assertEqual([(path.name, path.read_text()) for path in folder.iterdir()], [("game.lua", "mine")])
        self.pogo("new", self.file(".luarc.json", "{}").parent, status=1, says="exists already")

    def test_it_fills_the_empty_folder_that_it_is_run_in(self):
        folder = self.file("here")
        (folder / ".git").mkdir(parents=True)
        self.assertIn("pogo play here --mod .", self.pogo("new", ".", cwd=folder).stdout)

    def test_a_broken_game_leaves_nothing_behind(self):
        folder = self.file("mod")
        self.game("actor 'a' { gravty = 1 }").pogo("new", folder, status=1, says="gravty")
        self.assertFalse(folder.exists())

    def test_tiled_finds_every_file_that_is_referred_to(self):
        game = self.game()
        game.write("art/unused.tsx", '<tileset><image source="../sprites/far.png"/></tileset>')
        game.write("art/broken.tsj", "{")
        game.write("sprites/far.png", driver.plain_png(16, 16))
        for folder, _ in (self.start(), self.start(game=game.path)):
            references = [path.parent / element.get("source") for path in folder.rglob("*.t[ms]x")
                          for element in xml.parse(path).iterfind(".//*[@source]")]
            self.assertGreater(len(references), 4)
            self.assertEqual([path for path in references if not path.is_file()], [])
        self.assertTrue((folder / "stock" / "art" / "unused.tsx").is_file())

    def test_every_kind_is_a_class_for_old_and_new_tiled(self):
        game = self.game('actor "a&b" { vars = { n = 2, r = 0.5, on = true, s = \'<"\\\\\', to = ref() } }')
        folder, _ = self.start(game=game.path)
        project = json.loads((folder / "my_mod.tiled-project").read_text())
        new = {sort["name"]: {m["name"]: (m["type"], m["value"]) for m in sort["members"]}
               for sort in project["propertyTypes"] if sort["type"] == "class"}
        old = {sort.get("name"): {m.get("name"): (m.get("type"), m.get("default")) for m in sort}
               for sort in xml.parse(folder / project["objectTypesFile"]).getroot()}
        self.assertEqual(new["a&b"], {"n": ("int", 2), "r": ("float", 0.5), "on": ("bool", True), "to": ("object", 0),
                                      "s": ("string", '<"\\'), "facing": ("string", "right"),
                                      "difficulty": ("string", "")})
        self.assertEqual(old, {name: {key: (sort, value if sort == "string" else json.dumps(value))
                                      for key, (sort, value) in members.items()} for name, members in new.items()})
        self.assertLessEqual({"my_mod_toadstool", "slope"}, set(new))

    def test_the_annotations_hold_all_that_the_reference_does(self):
        annotations = (self.start()[0] / "stock" / "pogo.lua").read_text()
        pages = "".join(path.read_text() for path in (driver.ROOT / "docs" / "reference").glob("[ks][ec]*.md"))
        pages = re.sub(r"^## (Tile|Object).*?(?=^## |\Z)", "", pages, flags=re.MULTILINE | re.DOTALL)
        names = set(re.findall(r"^\| `(?:\w+[.:])?([a-z_]+)[`(]", pages, re.MULTILINE))
        self.assertGreater(len(names), 100)
        self.assertEqual(names - set(re.findall(r"^---@field (\w+)", annotations, re.MULTILINE)), set())
        for text in ('---| "my_mod_toadstool"', '---| "jump"', "---@field turn_at_walls"):
            self.assertIn(text, annotations)

    @unittest.skipUnless(shutil.which("tiled"), "Tiled is not installed")
    def test_the_level_plays_the_same_once_tiled_has_saved_it(self):
        home = str(self.folder())
        headless = {**self.environment(), "QT_QPA_PLATFORM": "offscreen", "HOME": home, "XDG_CONFIG_HOME": home}
        for game in self.games():
            folder, flags = self.start(game=game)
            level, expected = folder / "levels" / "my_mod.tmx", self.trace("my_mod", flags)
            original = level.rename(level.with_name("original.tmx"))
            for sort, saved in (("tmx", level), ("json", level.with_suffix(".tmj"))):
                subprocess.run(["tiled", "--export-map", sort, original, saved], env=headless, check=True,
                               capture_output=True, timeout=120)
                self.assertNotEqual(saved.read_bytes(), original.read_bytes())
                self.assertEqual(self.trace("my_mod", flags), expected)
                saved.unlink()
            self.assertGreater(len(expected.splitlines()), 60)


class Standalone(driver.Case):
    def start(self, name="moth"):
        folder = self.file(name)
        self.assertEqual(self.pogo("new", folder, "--standalone").stderr, "")
        return folder

    def test_it_is_clean_and_both_levels_can_be_won(self):
        folder = self.start()
        for level in ("rooftops", "lighthouse"):
            self.pogo("solve", level, "--game", folder)
        done = self.pogo("check", folder)
        self.assertEqual((done.stderr, "2 levels" in done.stdout), ("", True))

    def test_any_name_gives_a_game_with_an_id_of_its_own(self):
        ids = set()
        for name in ["game", "game", "con", "模组", "é \"q\" & <b>", "x" * 200]:
            folder = self.start(name)
            self.pogo("run", "--game", folder, "--ticks", 1)
            ids |= set(re.findall(r'\bid = "(.*?)"', (folder / "game.lua").read_text("utf-8")))
        self.assertEqual(len(ids), 6)

    def test_it_never_overwrites_and_lies_over_no_game(self):
        self.pogo("new", self.start(), "--standalone", status=1, says="exists already")
        self.pogo("new", self.file("moth"), "--standalone", "--game", driver.ASSETS, status=2, says="Leave out")


driver.main()
