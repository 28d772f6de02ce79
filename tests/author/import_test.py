"""pogo import, on small games that the tests write in Keen 4's formats."""

import array
import json
import re
import resource
import shutil
import signal
import struct
import wave
import xml.etree.ElementTree as xml
import zipfile
import zlib

import driver
import galaxy
from galaxy import CLEAR, filled, info, link

SLOPE, CEILING, LEDGE, SPEAR, DOOR, LEVER, HOLDER, SUGAR, LEAVES, TINTED = 2, 3, 4, 5, 7, 8, 10, 11, 12, 13
KILL, WALKER, SLUG_TOUCH, LICK_TOUCH = 0xB512, 0xB555, 0xFE6A, 0x113FD
NOTE = [(0x21, 0x21, 0), (0x24, 0x21, 0), (0x41, 0x3F, 0), (0x44, 0, 0), (0x61, 0xF0, 0), (0x64, 0xF0, 0),
        (0xA1, 0x44, 0)]
FLAT = [".....", "k....", "#####"]


def small_game():
    game = galaxy.Game()
    game.level(0, ["m.ee.g", "..ee.f"], m=info(3), e=info(0xC001), g=info(0xD001, galaxy.WALL), f=info(0xF001))
    game.level(1, FLAT, k=info(1))
    return game


def rich_game():
    game = small_game()
    game.background(1, filled(1))
    game.tile(SLOPE, top=5, pixels=filled(2))
    game.tile(CEILING, top=1, bottom=3, left=1)
    game.tile(LEDGE, top=9)
    game.tile(SPEAR, step=1, time=7)
    game.tile(SPEAR + 1, step=-1, time=21, misc=3)
    game.tile(DOOR, misc=2)
    game.tile(LEVER, misc=5, step=1)
    game.tile(HOLDER, misc=9)
    game.tile(SUGAR, misc=23)
    game.tile(LEAVES, misc=0x80, pixels=[[10] * 8 + [CLEAR] * 8] * 16)
    game.tile(TINTED, pixels=filled(CLEAR + 4))
    game.sprite(315, filled(14, 16, 24), box=(32, 128, 208, 368))
    game.sprite(320, filled(12, 24, 24), origin=(-128, 0), box=(32, 128, 208, 368))
    game.action(0x2012, left=320, right=315, tics=7, x=64, contact=SLUG_TOUCH, react=WALKER, next=0x2030)
    game.action(0x2030, right=315, type=1, tics=7, x=12, next=0x2012)
    game.action(0x204E, right=-1, tics=60)
    game.action(0x206C, right=315, type=2, next=0x208A)
    game.level(2, ["^...dd.b.....", "/lt.dd...n.c.", "K.s.H.wh.p.rz", "#############"],
               **{"^": (0xA7, 0, 0xA8FF), "/": (1, SLOPE, 0)}, l=(1, LEAVES, 0), t=(1, TINTED, galaxy.RUN_TAG),
               K=info(2), s=info(22), H=info(44), d=info(link(9, 1), DOOR), b=info(31), w=info(link(8, 0), LEVER),
               h=info(link(9, 1), HOLDER), n=info(0, DOOR), p=info(28), r=info(25), c=info(63), z=info(200))
    game.level(17, ["v..", "..."], v=info(42))
    game.put(0x1F040, b'The "First"\\ one\0')
    game.put(0x30764 + 4, galaxy.words(0, 0x1F04))
    game.put(0x2F206, galaxy.words(0, 3, -1))
    game.put(0x111BC, galaxy.words(-50))
    game.picture(49, filled(9, 16, 4))
    game.font(3, "A", [0b10100000, 0b01000000], 4)
    game.chunks[4743] = b"^P\r\n^G8,16,49\r\n^t10,32,49,70\r\n^cFAll \xe9nds\r\n\r\nwell.\r\n^p\r\nTwo\r\n^E\r\nUnseen"
    game.effect(2, [0x80] * 70 + [0] * 70, priority=300)
    game.effect(3, [40] * 140, priority=20, adlib=False)
    game.song(3, NOTE + [(0xB1, 0x32, 1120)])
    return game


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def pixels(file):
    """Rows of (r, g, b, a), from a PNG of 8-bit colour."""
    data = file.read_bytes()
    width, step = int.from_bytes(data[16:20], "big"), 4 if data[25] == 6 else 3
    parts, at = b"", 8
    while at < len(data):
        size = int.from_bytes(data[at:at + 4], "big")
        parts += data[at + 8:at + 8 + size] if data[at + 4:at + 8] == b"IDAT" else b""
        at += size + 12
    raw, above, rows = zlib.decompress(parts), bytes(width * step), []
    for start in range(0, len(raw), width * step + 1):
        line = bytearray(raw[start + 1:start + 1 + width * step])
        for i in range(len(line)):
            a, b, c = line[i - step] if i >= step else 0, above[i], above[i - step] if i >= step else 0
            paeth = min((a, b, c), key=lambda near: abs(a + b - c - near))
            line[i] = (line[i] + (0, a, b, (a + b) // 2, paeth)[raw[start]]) % 256
        rows.append([(*line[x:x + step], 255)[:4] for x in range(0, len(line), step)])
        above = line
    return rows


def pitch(file, start, end):
    with wave.open(str(file)) as sound:
        rate, samples = sound.getframerate(), array.array("h", sound.readframes(sound.getnframes()))
    part = samples[int(start * rate):int(end * rate)]
    return sum(a <= 100 < b for a, b in zip(part, part[1:])) / (end - start)


def properties(element):
    return {p.get("name"): p.get("value") for p in element.iter("property")}


class Importing(driver.Case):
    def imported(self, source, *flags, **options):
        out = self.file("out")
        self.said = self.pogo("import", source, "-o", out, *flags, **options).stderr
        return out

    def refused(self, source, *says, flags=(), **options):
        home = self.folder()
        self.pogo("import", source, "-o", home / "new" / "out", *flags, status=1, says=says, **options)
        self.assertEqual(list(home.iterdir()), [])

    def source(self, script=None, game=None, **files):
        folder = (game or small_game()).write(self.folder() / "Keen 4")
        for name, data in {**({} if script is None else {"mod.pat": script}), **files}.items():
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder

    def value(self, out, module, expression):
        """What Lua makes of a generated table, as `t`."""
        mod = self.mod(f'local t = require "lib/imported/{module}"\n'
                       f'print("<" .. tostring({expression}):gsub("\\n", "/") .. ">")')
        said = self.pogo("run", "level01", "--game", out, "--mod", mod.path, "--ticks", 0).stderr
        return re.search(r"(?s)<(.*)>", said)[1]

    def action(self, out, file, name):
        text = (out / "actors" / f"{file}.lua").read_text()
        found = re.search(rf"(?s)\n    {name} = {{ -- \$\w+\n(.*?)\n    }},", text)
        return " ".join(found[1].split())

    # ---- What comes out ----

    def test_a_game(self):
        source = self.source(game=rich_game())
        before = contents(source)
        out = self.imported(source)
        self.assertEqual(contents(source), before)
        self.assertRegex(self.said, r"^reading 0%, .*writing \d+%, done\n.*KEEN4E.EXE: warning: its machine code.*\n$")
        for check in (self.check_tiles, self.check_picture, self.check_objects, self.check_actions, self.check_sprites,
                      self.check_texts, self.check_sounds, self.check_modding):
            with self.subTest(check.__name__):
                check(out)

    def check_tiles(self, out):
        tiles = {int(t.get("id")): t for t in xml.parse(out / "tilesets/foreground.tsx").iter("tile")}
        self.assertEqual({n: (tile.get("type"), properties(tile)) for n, tile in tiles.items()}, {
            galaxy.WALL: (None, {"shape": "solid"}),
            SLOPE: (None, {"shape": "slope", "left": "8", "right": "16", "open": "right, bottom, left"}),
            CEILING: (None, {"shape": "ceiling_slope", "left": "8", "right": "0", "open": "right"}),
            LEDGE: (None, {"shape": "platform", "deadly_floor": "true"}),
            SPEAR: (None, {"animate_shape": "true", "step": "1"}),
            SPEAR + 1: ("hazard", {"animate_shape": "true", "step": "-1"}),
            DOOR: ("doorway", {}), LEVER: ("lever", {"step": "1"}), HOLDER: ("gem_holder", {"gem": "blue"}),
            SUGAR: ("pickup", {"item": "points_500"}), LEAVES: (None, {"in_front": "true"})})
        self.assertEqual([(f.get("tileid"), f.get("duration")) for f in tiles[SPEAR].iter("frame")],
                         [(str(SPEAR), "100"), (str(SPEAR + 1), "300")])

    def check_picture(self, out):
        self.pogo("render", "level02", "--game", out, "--no-objects", "-o", picture := self.file("level.png"))
        rows = pixels(picture)
        self.assertEqual((len(rows[0]), len(rows)), (17 * 16, 8 * 16))
        self.assertEqual([rows[48][x][:3] for x in (32, 48, 63)], [(0, 170, 0), (85, 255, 85), (0, 0, 170)])
        self.assertEqual([round(channel / 85) for channel in rows[48][64][:3]], [1, 0, 1])
        layers = {layer.get("name"): layer.find("data").text.split(",")
                  for layer in xml.parse(out / "levels/level02.tmx").iter("layer")}
        self.assertEqual([int(layers[name][3 * 17 + 3]) for name in ("foreground", "front")], [0, LEAVES + 1])
        self.assertEqual(int(layers["background"][2 * 17 + 2]), 2917 + 0xA7)

    def check_objects(self, out):
        def described(level):
            objects = {o.get("id"): o for o in xml.parse(out / "levels" / f"{level}.tmx").iter("object")}
            cells = {n: tuple(int(o.get(key, 0)) // 16 for key in ("x", "y", "width", "height"))
                     for n, o in objects.items()}
            return sorted((o.get("type"), *([] if o.get("gid") else cells[n]),
                           *(cells[text][:2] if name == "target" else text for name, text in properties(o).items()))
                          for n, o in objects.items())

        self.assertEqual(described("map"), [("entrance", 4, 2, 2, 2, "level01"), ("flagpole", 7, 3, 1, 1, "level01"),
                                            ("gate", 7, 2, 1, 1, "level01"), ("hero",)])
        self.assertEqual(described("level02"), [
            ("blocker", 9, 2, 1, 1), ("blocker", 10, 2, 1, 1, "false"), ("camera_line", 0, 4, 0, 0),
            ("camera_line", 0, 5, 0, 0), ("door", 6, 2, 2, 2, (11, 3)), ("gem_lock", 9, 4, 1, 1, (11, 3), "blue"),
            ("hero",), ("place", 11, 3, 1, 1), ("platform", "right"), ("points_500",), ("slug",), ("slug", "hard"),
            ("switch", 8, 4, 1, 1, (10, 2))])
        trace = self.pogo("run", "level02", "--game", out, "--ticks", 1, "--trace", "-").stdout
        actors = json.loads(trace.splitlines()[0])["actors"]
        self.assertEqual([(a["x"], a["y"]) for a in actors if a["kind"] in ("hero", "slug")], [(44, 80), (72, 80)])
        self.assertIn('hero = "diving_keen"', (out / "actors/levels.lua").read_text())

    def check_actions(self, out):
        box = "box = { width = 11, height = 15 },"
        self.assertEqual([self.action(out, "slug", name) for name in ("walk1", "walk2", "slime", "stunned1")], [
            'motion = "step", ticks = 4, move = { x = 4 }, next = "walk2", '
            f'frames = 0, frames_left = 1, {box} touch = "touch", react = "walker",',
            f'motion = "slide", ticks = 3, move = {{ x = 4.5 }}, next = "walk1", frames = 0, {box}',
            f'motion = "step", ticks = 30, next = "remove", frames = 2, {box}',
            f'motion = "slide_think", after = "stunned2", frames = 0, {box}'])
        self.assertEqual(self.value(out, "constants", "t.bounder_bounce"), "-6.25")

    def check_sprites(self, out):
        rows = pixels(out / "sprites/slug.png")
        self.assertEqual(self.value(out, "sheets", 't.slug.width .. "x" .. t.slug.height'), "32x24")
        shown = "".join("." if p[3] == 0 else "y" if p[1] == 255 else "r" for p in rows[0][::8])
        self.assertEqual(shown, ".yy.rrr.....")

    def check_texts(self, out):
        self.assertIn(r'level "level01" { title = "The \"First\"\\ one", music = "music/oasis.wav" }' + "\n"
                      'level "level02" { title = "" }', (out / "actors/levels.lua").read_text())
        self.assertEqual(self.value(out, "texts", '#t.ending .. t.ending[1].text .. t.ending[1].image'),
                         "2All énds//well.pictures/ending1.png")
        page = pixels(out / "pictures/ending1.png")
        self.assertEqual([len(page), len(page[0]), page[0][0][3], page[0][16][3], page[5][16][3]], [6, 32, 255, 0, 255])
        glyph = [row[4:8] for row in pixels(out / "fonts/main.png")[4:6]]
        self.assertEqual(["".join(".#"[p[3] > 0] for p in row) for row in glyph], ["#.#.", ".#.."])

    def check_sounds(self, out):
        for file, start, hertz in (("sounds/jump.wav", 0, 0x80 * 49716 / 2 ** 16), ("sounds/jump.wav", 0.55, 0),
                                   ("sounds/land.wav", 0, 1193182 / 60 / 40), ("music/oasis.wav", 1, 440)):
            self.assertAlmostEqual(pitch(out / file, start, start + 0.4), hertz, delta=3, msg=file)
        loop = re.search(rb"(?s)smpl.{48}(.{8})", (out / "music/oasis.wav").read_bytes())[1]
        self.assertEqual(struct.unpack("<II", loop), (44100, 3 * 44100 - 1))
        self.assertEqual(self.value(out, "sounds", "t.jump.priority > t.land.priority"), "true")

    def check_modding(self, out):
        self.assertIn('"slug"', (out / "keen.tiled-project").read_text())
        self.pogo("new", mod := self.file("reef"), "--game", out)
        self.pogo("run", "reef", "--game", out, "--mod", mod, "--ticks", 5)
        self.pogo("pack", "--game", out, "--for", "linux", "-o", self.file("game.zip"), status=1,
                  says=["may not be packed", "belong to their makers"])

    def test_every_form_of_the_files_gives_the_same_game(self):
        files = small_game().files(packed=False)[0]
        with zipfile.ZipFile(archive := self.file("kéen.zip"), "w", zipfile.ZIP_DEFLATED) as packed:
            for name, data in files.items():
                packed.writestr("Games/Keen/" + name.replace("KEEN4E", "keen4").title(), data)
                packed.writestr("__MACOSX/Games/Keen/._" + name, "litter")
        games = [self.imported(archive), self.imported(self.source())]
        for game in games:
            (game / "NOT_IMPORTED.txt").unlink()  # it gives paths within the source
        self.assertEqual(*map(contents, games))

    # ---- Mods ----

    def test_a_mod(self):
        mod = small_game()
        mod.level(3, FLAT, k=info(1))
        files, tables = mod.files()
        script = '''%EXT ck4  # a comment
            %version 1.0
            %patch $6AE6 1
            %abort
            %version 1.4
            %gamemaps "My Maps.ck4"
            %maphead maphead.ck4%patchfile
            %patchfile 0x30264 values.bin 1 2
            %patch $6AE6 [3]
            %patch $111BA 0 0 -36W
            %patch $10135 $2012W
            %patch $30A3D "No \\"way\\"\\n" # not this
                          "\\#1" 0
            %level.name 3 Third # of many
            %level.entry 3 One
            two

            %level.hint 5 Look \\%up
            %patch $30E8C 20W $0020W 0W 0L $09DC1752RL $09DC1795RL $3F00W
            %patch $32D70 0W 315W 0W 0W 0W 4W 0W 0W 0L 0L 0L $303EW
            %patch $30EB4 $113F000DRL
            %patch $5000 $90 $90
            %patch $33234 "Ann" 0
            %patch $50000 1
            %pach $6AE6 5
            %dump image.bin
            %end
            %patch $6AE6 9'''
        source = self.source(script.replace("\n", "\r\n"), **{
            "my maps.CK4": files["GAMEMAPS.CK4"], "MAPHEAD.CK4": tables["MAPHEAD.CK4"],
            "values.bin": b"\xff\x07\x01\xff", "old.pat": "%abort",
            "PLAY.BAT": "rem ck4patch old.pat\r\nCK4PATCH MOD.PAT\r\n"})
        out = self.imported(source)
        self.assertIn('level "level03" { title = "Third"', (out / "actors/levels.lua").read_text())
        self.assertEqual(self.value(out, "constants", "table.concat({ t.title, t.members_to_win, t.bounder_bounce, "
                                    "t.hatches.creature, t.items.red_gem.points, t.items.yellow_gem.points }, '|')"),
                         "Commander Keen 4: Mod|3|-4.5|slug|263|0")
        self.assertEqual(self.value(out, "texts", "t.cannot_swim .. t.entries.level03 .. t.other_hint"),
                         'No "way"/#1One/twoLook %up')
        self.assertRegex(self.action(out, "slug", "walk1"), 'ticks = 10, move = { x = 2 }, next = "added_3f00".*"kill"')
        self.assertIn('ticks = 2, next = "lick_flame1"', self.action(out, "slug", "added_3f00"))
        lost = dict(re.findall(r"mod.pat:(\d+): warning: (.*)", self.said))
        self.assertEqual(sorted(lost), ["21", "22", "23", "24", "25"])
        for line, words in (("21", "another creature"), ("22", "machine code"), ("23", "data"), ("25", '"%patch"?')):
            self.assertIn(words, lost[line])
        self.assertIn(lost["22"], (out / "NOT_IMPORTED.txt").read_text())
        self.assertNotIn(str(source), (out / "NOT_IMPORTED.txt").read_text())
        self.assertFalse((source / "image.bin").exists())

    def test_a_script_as_editors_save_it(self):
        text = "%ext ck4\n%patch $6AE6 3\n%patch $5000 1\n%oops\n%abort"
        for data in (text.encode("utf-8-sig"), text.encode("utf-16"), text.replace("\n", "\r").encode() + b"\x1a junk"):
            self.refused(self.source(data), "mod.pat:4: warning", "mod.pat:5: the script refuses")

    def test_bad_scripts(self):
        for script, says in (("%ext ck5", 'mod.pat:1: this script is for "ck5"'),
                             ("%version 1.1\n%patch 1 2", "another version"),
                             ("\n%patch $1G 0", 'mod.pat:2: "$1G" is not a number'),
                             ("%patch 1 256", "256 is too large"),
                             ("%patch\n%end", "mod.pat:1: this command lacks an address"),
                             ('%patch 1\n"open\n', "mod.pat:2: this string has no closing quote"),
                             ("%egahead ../secret.ck4", '"../secret.ck4" is missing'),
                             ("%patchfile 0 mod.pat 99", "99 cannot be skipped"),
                             ("%egahead mod.pat\n" * 257, "limit of 256 files"),
                             ("#" * (1 << 20) + "\n", "limit of 1 MiB")):
            with self.subTest(script[:30]):
                source = self.source(script)
                (source.parent / "secret.ck4").write_text("outside")
                self.refused(source, says)

    def test_one_of_several_scripts_must_be_chosen(self):
        source = self.source("%abort", **{"other.pat": "%ext ck6"})
        self.refused(source, "more than one patch script", "--patch")
        self.refused(source, "other.pat:1:", flags=["--patch", "OTHER.PAT"])

    def test_the_batch_file_says_which_script(self):
        self.refused(self.source(**{"go.bat": "@CK4PATCH.EXE -nopause fix.txt", "FIX.TXT": "%abort"}), "FIX.TXT:1:")
        self.refused(self.source(**{"go.bat": "ck4patch lost.pat"}), 'go.bat: it runs "lost.pat", which is missing')
        (inner := self.source() / "data").mkdir()
        (inner / "mod.pat").write_text("%abort")
        self.imported(inner.parent)
        self.assertIn("mod.pat: warning: this script is not applied", self.said)
        (inner.parent / "go.bat").write_text("ck4patch DATA\\MOD.PAT")
        self.refused(inner.parent, "mod.pat:1: the script refuses")

    # ---- Failures ----

    def test_a_cut_or_missing_file_is_named(self):
        for name, data in (game := rich_game()).files()[0].items():
            for size in (len(data) // 2, len(data) - 20, 0):
                with self.subTest(name=name, size=size):
                    self.refused(self.source(game=game, **{name: data[:size]}), name, "cut short" if size else "")
            (source := self.source()).joinpath(name).unlink()
            self.refused(source, f"{name} is missing")

    def test_other_games_and_versions_are_named(self):
        self.refused(self.source(**{"KEEN4E.EXE": galaxy.program(bytes(246944))}), "KEEN4E.EXE: this is Keen 4 v1.1")
        self.refused(self.source(**{"KEEN4E.EXE": galaxy.program(bytes(250000))}), "another version")
        self.refused(self.file("GAMEMAPS.CK5", "x").parent, "GAMEMAPS.CK5: this is a file of Keen 5")
        self.refused(self.folder(), "none of Keen 4's files")
        self.refused(self.source() / "KEEN4E.EXE", "Name the folder")
        self.refused(self.source("%patch $24832 0L"), "mod.pat:1: the table of levels lacks level 0")
        self.refused(self.source(**{"gamemaps.ck4": "x"}), "letter case")
        shutil.copytree(source := self.source(), source.parent / "Another")
        self.refused(source.parent, "more than one game")

    def test_limits(self):
        for change, says in ((lambda game: game.song(0, [(0, 0, 65535)] * 11), "limit of 20 minutes"),
                             (lambda game: game.effect(0, [1] * 1401), "limit of 10 seconds"),
                             (lambda game: game.sprite(130, filled(1, 520, 1)), "limit of 512 px"),
                             (lambda game: game.chunks.update({4740: b"^P x" * 65}), "limit of 64 pages")):
            change(game := small_game())
            self.refused(self.source(game=game), says)
        self.refused(self.source(**{"AUDIO.CK4": bytes((16 << 20) + 1)}), "limit of 16 MiB")

    def test_it_writes_over_nothing_and_never_into_the_source(self):
        source, kept = self.source(), self.file("mine.txt", "mine")
        self.pogo("import", source, "-o", kept.parent, status=1, says=["exists already"])
        self.assertEqual([file.name for file in kept.parent.iterdir()], ["mine.txt"])
        self.pogo("import", ".", "-o", "a/b", cwd=source, status=1, says=["never changes"])
        self.assertFalse((source / "a").exists())

    def test_a_write_that_fails_leaves_nothing(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

        self.refused(self.source(game=rich_game()), "oasis.wav", preexec_fn=limit_files)


driver.main()
